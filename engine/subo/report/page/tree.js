// The tree on the left. A term may stand in several places, so a row is known by its path, such as "/4/17".

const ROWS = 50;

class Tree {
  constructor(list) {
    Object.assign(this, { list, open: new Set(), lengths: new Map(), current: "" });
    list.onkeydown = (event) => this.press(event);
  }

  /** Unfolds the way to a term, unless it was chosen in the tree itself. */
  reveal(term) {
    if (term === undefined) this.current = "";
    const isElsewhere = term !== undefined && !this.current.endsWith(`/${term}`);
    if (isElsewhere) {
      this.current = "";
      for (const link of graph.path(term)) this.open.add((this.current += `/${graph.parents[link]}`));
      this.open.add((this.current += `/${term}`));
    }
    this.draw();
    this.list.querySelector("[aria-selected=true]")?.scrollIntoView({ block: isElsewhere ? "center" : "nearest" });
  }

  draw() {
    const focused = this.list.contains(document.activeElement) && document.activeElement.dataset.path;
    this.list.replaceChildren(...this.rows("", graph.tops().map((term) => ({ term })), 1));
    if (!this.list.children.length) this.list.append(element("li.faint", {}, "No link passes the filter."));
    const entry = this.row(focused) ?? this.row(this.current) ?? this.list.firstChild;
    entry.tabIndex = 0;
    if (focused) entry.focus({ preventScroll: true });
  }

  row(path) {
    return this.list.querySelector(`[data-path="${path}"]`);
  }

  /** The first of some siblings, and the one that leads to the current term wherever it stands. */
  rows(path, entries, level) {
    const length = this.lengths.get(path) ?? ROWS;
    const leadsToCurrent = ({ term }) => `${this.current}/`.startsWith(`${path}/${term}/`);
    const shown = entries.filter((entry, index) => index < length || leadsToCurrent(entry));
    const rows = shown.flatMap((entry) => this.branch(`${path}/${entry.term}`, entry, level));
    if (shown.length === entries.length) return rows;
    const lengthen = () => this.lengths.set(path, length * 3) && this.draw();
    const label = `${formatNumber(entries.length - shown.length)} more …`;
    return [...rows, this.item(`${path}/more`, level, { onclick: lengthen }, element("span.more", {}, label))];
  }

  branch(path, { term, link }, level) {
    const isInstance = Boolean(graph.instances[link]);
    const size = isInstance ? 0 : graph.width(term);
    const isOpen = size > 0 && this.open.has(path);
    const row = this.item(
      path,
      level,
      { "aria-expanded": size ? isOpen : null, "aria-selected": path === this.current, onclick: () => this.choose(path, term) },
      element(`span.twist.${size ? "branch" : isInstance ? "instance" : "leaf"}`, {
        onclick: size ? (event) => (event.stopPropagation(), this.toggle(path)) : null,
      }),
      element("span.label", { lang: data.language, title: graph.labels[term] }, graph.labels[term]),
      size && element("span.size", { title: "Terms right below" }, formatNumber(size)),
      link !== undefined && scoreBadge(link),
    );
    if (!isOpen) return [row];
    const below = graph.down(term).map((link) => ({ term: graph.children[link], link }));
    return [row, ...this.rows(path, below, level + 1)];
  }

  item(path, level, attributes, ...children) {
    const place = { "data-path": path, "aria-level": level, style: `--level: ${level - 1}` };
    return element("li", { role: "treeitem", tabindex: -1, ...place, ...attributes }, children);
  }

  choose(path, term) {
    if (path === this.current) return this.toggle(path);
    this.open.add((this.current = path));
    location.hash = addressOf(term);
    this.draw();
  }

  toggle(path) {
    if (!this.open.delete(path)) this.open.add(path);
    this.draw();
  }

  press(event) {
    const row = event.target;
    const { path } = row.dataset;
    const expanded = row.getAttribute("aria-expanded");
    const action = {
      ArrowDown: () => row.nextSibling?.focus(),
      ArrowUp: () => row.previousSibling?.focus(),
      ArrowRight: () => (expanded === "false" ? this.toggle(path) : expanded && row.nextSibling.focus()),
      ArrowLeft: () => (expanded === "true" ? this.toggle(path) : this.row(path.replace(/\/\w+$/, ""))?.focus()),
      Enter: () => row.click(),
    }[event.key];
    if (!action || event.altKey || event.metaKey) return;
    event.preventDefault();
    action();
  }
}
