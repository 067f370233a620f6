// The taxonomy as the score filter leaves it. Terms, in alphabetical order, and links are numbers.

class Graph {
  constructor({ readings, labels, children, parents, scores, instances, accepted }) {
    Object.assign(this, { readings, labels, children, parents, scores, instances });
    this.accepted = new Set(accepted);
    this.numbers = new Map(readings.map((reading, term) => [reading, term]));
    this.allUp = readings.map(() => []);
    this.allDown = readings.map(() => []);
    children.forEach((child, link) => {
      this.allUp[child].push(link);
      this.allDown[parents[link]].push(link);
    });
    this.visits = new Uint32Array(readings.length);
    this.walk = 0;
  }

  /** A head link has no score of its own. It stays as long as the compound has any other link. */
  filter(threshold) {
    this.threshold = threshold;
    this.visible = new Uint8Array(this.scores.length);
    this.present = new Uint8Array(this.labels.length);
    this.known = new Map();
    this.scores.forEach((score, link) => score !== null && score >= threshold && this.show(link));
    this.present.forEach((present, term) => present && this.showHeads(term));
  }

  show(link) {
    this.visible[link] = this.present[this.children[link]] = this.present[this.parents[link]] = 1;
  }

  showHeads(term) {
    for (const link of this.allUp[term]) {
      if (this.scores[link] !== null || this.visible[link]) continue;
      this.show(link);
      this.showHeads(this.parents[link]);
    }
  }

  up(term) {
    return this.allUp[term].filter((link) => this.visible[link]);
  }

  /** The links below a term that no others imply. */
  needed(term) {
    if (!this.allDown[term].length) return [];
    return this.remember(`needed ${term}`, () =>
      this.allDown[term].filter((link) => this.visible[link] && !this.isImplied(link)),
    );
  }

  /** One wrong link can put thousands of terms below another, so a class is as large as its direct links. */
  width(term) {
    return this.needed(term).length;
  }

  /** The largest classes first, instances last. */
  down(term) {
    const width = (link) => (this.instances[link] ? -1 : this.width(this.children[link]));
    const order = (a, b) => width(b) - width(a) || this.children[a] - this.children[b];
    return this.remember(`down ${term}`, () => this.needed(term).toSorted(order));
  }

  /** Implied links count here, which spares a walk for every link of the taxonomy. */
  largest(count) {
    const widths = new Uint32Array(this.labels.length);
    this.parents.forEach((parent, link) => (widths[parent] += this.visible[link]));
    const classes = [...widths.keys()].filter((term) => widths[term]).sort((a, b) => widths[b] - widths[a]);
    return classes.slice(0, count).sort((a, b) => this.width(b) - this.width(a));
  }

  tops() {
    return this.remember("tops", () => {
      const terms = [...this.labels.keys()].filter((term) => this.present[term] && !this.up(term).length);
      return terms.sort((a, b) => this.width(b) - this.width(a));
    });
  }

  remember(key, compute) {
    if (!this.known.has(key)) this.known.set(key, compute());
    return this.known.get(key);
  }

  /** A chain that begins with an instance link cannot stand in for a subclass link. */
  isImplied(link) {
    const others = this.up(this.children[link]).filter(
      (other) => other !== link && this.instances[other] <= this.instances[link],
    );
    if (!others.length) return false;
    this.visit(others.map((other) => this.parents[other]), this.allUp, this.parents);
    return this.visits[this.parents[link]] === this.walk;
  }

  /** How many terms are a `term`: its subclasses at any depth, and the instances of these. */
  size(term) {
    const classes = this.visit([term], this.allDown, this.children);
    const isNewInstance = (link) => this.visible[link] && this.mark(this.children[link]);
    return classes.length - 1 + classes.flatMap((each) => this.allDown[each]).filter(isNewInstance).length;
  }

  /** Marks and returns all that `terms` reach. Only subclass links carry a chain on. */
  visit(terms, links, ends) {
    this.walk += 1;
    const found = terms.filter((term) => this.mark(term));
    for (const term of found) {
      for (const link of links[term]) {
        if (this.visible[link] && !this.instances[link] && this.mark(ends[link])) found.push(ends[link]);
      }
    }
    return found;
  }

  mark(term) {
    const isNew = this.visits[term] !== this.walk;
    this.visits[term] = this.walk;
    return isNew;
  }

  /** The links from a top term down to `term`, by the best link at each step. */
  path(term) {
    const links = [];
    for (let link; (link = this.bestUp(term)) !== undefined; term = this.parents[link]) links.unshift(link);
    return links;
  }

  bestUp(term) {
    return this.strongestFirst(this.up(term)).find((link) => !this.isImplied(link));
  }

  strongestFirst(links) {
    return [...links].sort((a, b) => (this.scores[b] ?? -1) - (this.scores[a] ?? -1));
  }
}
