// Small helpers for all views. Text only ever enters the page as text nodes, never as markup.

/** `element("p.faint", {title: "…"}, "text", child, [more])`; attributes and children may be left empty. */
function element(selector, attributes, ...children) {
  const [tag, ...classes] = selector.split(".");
  const node = document.createElement(tag);
  node.classList.add(...classes);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node[name] = value;
    else if (value !== null && value !== undefined) node.setAttribute(name, value);
  }
  node.append(...children.flat(Infinity).filter(Boolean));
  return node;
}

const byId = (id) => document.getElementById(id);
const formatNumber = (number) => number.toLocaleString("en");
const formatCount = (number, one, many = `${one}s`) => `${formatNumber(number)} ${number === 1 ? one : many}`;

async function unpack(id) {
  const bytes = Uint8Array.from(atob(byId(id).textContent), (character) => character.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
}

const addressOf = (term) => `#${encodeURIComponent(graph.readings[term])}`;

function termLink(term) {
  return element("a.term", { href: addressOf(term), lang: data.language }, graph.labels[term]);
}

function chip(term) {
  const width = graph.width(term);
  return element("span.chip", {}, termLink(term), width && element("span.size", {}, formatNumber(width)));
}

function scoreBadge(link) {
  const score = graph.scores[link];
  if (score === null) return element("span.badge.head", { title: "A compound under its head" }, "head");
  if (graph.accepted.has(link)) return element("span.badge.sure", { title: "You accepted it" }, "accepted");
  const grade = score >= 0.9 ? "sure" : score >= data.defaultScore ? "likely" : "doubtful";
  return element(`span.badge.${grade}`, { title: "Score" }, Math.min(score, 0.99).toFixed(2));
}

/** The first of `items`, and a button for the next ones. Only the first are drawn with their index. */
function paged(items, draw, size) {
  if (items.length <= size) return items.map(draw);
  const rest = items.slice(size);
  const onclick = () => more.replaceWith(...paged(rest, (item) => draw(item), size * 2));
  const more = element("button.more", { onclick }, `${formatNumber(rest.length)} more …`);
  return [...items.slice(0, size).map(draw), more];
}
