// The search box. It minds neither letter case nor accents, and finds merged variants too.

const RESULTS = 30;

const fold = (text) => text.toLowerCase().normalize("NFD").replace(/\p{M}/gu, "").replaceAll("ß", "ss");

class Search {
  constructor(input, list) {
    Object.assign(this, { input, list, terms: [], chosen: 0 });
    input.oninput = input.onfocus = () => this.update();
    input.onblur = () => this.setOpen(false);
    input.onkeydown = (event) => this.press(event);
    // A press on a result must not take the focus first, which would close the list.
    list.onmousedown = (event) => event.preventDefault();
  }

  /** Whole labels first, then those that begin with the query; the largest classes first within each. */
  find(query) {
    this.keys ??= graph.labels.map((label, term) => `\n${fold([label, ...(data.variants[term] ?? [])].join("\n"))}\n`);
    const found = [];
    this.keys.forEach((key, term) => {
      if (!key.includes(query)) return;
      const fit = key.includes(`\n${query}\n`) ? 4 : key.includes(`\n${query}`) ? 1 : 0;
      found.push({ term, rank: fit + 2 * graph.present[term], weight: graph.allDown[term].length });
    });
    return found.sort((a, b) => b.rank - a.rank || b.weight - a.weight).map(({ term }) => term);
  }

  update() {
    const query = fold(this.input.value.trim());
    const terms = query ? this.find(query) : [];
    const rest = terms.length - RESULTS;
    const note = terms.length ? rest > 0 && `${formatNumber(rest)} more; type on` : "No term contains this.";
    this.terms = terms.slice(0, RESULTS);
    this.list.replaceChildren(...this.terms.map((term) => this.result(term)));
    if (note) this.list.append(element("li.faint", {}, note));
    this.setOpen(query !== "");
    this.choose(0);
  }

  result(term) {
    const link = graph.bestUp(term);
    const size = graph.width(term);
    const notes = [link !== undefined && graph.labels[graph.parents[link]], size && `${formatNumber(size)} below`];
    return element(
      "li",
      { id: `result-${term}`, role: "option", onclick: () => this.go(term) },
      element("span", {}, graph.labels[term]),
      element("span.faint", {}, graph.present[term] ? notes.filter(Boolean).join(" · ") : "under the filter"),
    );
  }

  press(event) {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) this.choose((this.chosen + step + this.terms.length) % this.terms.length);
    else if (event.key === "Enter" && this.terms.length) this.go(this.terms[this.chosen]);
    else if (event.key === "Escape") this.input.blur();
    else return;
    event.preventDefault();
  }

  choose(index) {
    this.chosen = index;
    this.list.querySelectorAll("[role=option]").forEach((option, number) => {
      option.setAttribute("aria-selected", number === index);
      if (number !== index) return;
      option.scrollIntoView({ block: "nearest" });
      this.input.setAttribute("aria-activedescendant", option.id);
    });
  }

  go(term) {
    this.input.value = "";
    this.input.blur();
    location.hash = addressOf(term);
  }

  setOpen(open) {
    this.list.hidden = !open;
    this.input.setAttribute("aria-expanded", open);
  }
}
