// The page of one term: where it stands, each link upwards with its evidence, and what lies below.

const STEPS_SHOWN = 4;
const evidenceBlocks = new Map();

async function evidenceOf(link) {
  const number = Math.floor(link / data.linksABlock);
  if (!evidenceBlocks.has(number)) evidenceBlocks.set(number, unpack(`evidence-${number}`));
  return (await evidenceBlocks.get(number))[link % data.linksABlock];
}

function termView(term) {
  const up = graph.strongestFirst(graph.up(term));
  const hidden = graph.strongestFirst(graph.allUp[term].filter((link) => !graph.visible[link]));
  const down = graph.down(term);
  const size = graph.size(term);
  const variants = data.variants[term];
  return [
    ancestry(term),
    element("h2", { lang: data.language }, graph.labels[term], element("code.faint", {}, graph.readings[term])),
    variants && element("p", {}, `Also called ${variants.join(", ")}.`),
    otherReadings(term),
    !graph.present[term] && element("p.note", {}, "All its links score under the filter."),
    paged(up, linkCard, 3),
    termList("subclass", "subclasses", down.filter((link) => !graph.instances[link])),
    termList("instance", "instances", down.filter((link) => graph.instances[link])),
    size > down.length && element("p.faint", {}, `${formatNumber(size)} terms lie below it in all.`),
    hidden.length && element("details", {}, summaryOfHidden(hidden), paged(hidden, linkCard, 5)),
    data.cycles.filter(([child]) => child === term).map(([, , text]) => element("p.note", {}, `Left out: ${text}.`)),
  ];
}

function summaryOfHidden(links) {
  return element("summary", {}, `${formatCount(links.length, "link")} upwards under the filter`);
}

/** The way down to the term, from the last class that it belongs to: membership is not inherited twice. */
function ancestry(term) {
  const path = graph.path(term);
  const start = path.slice(0, -1).findLastIndex((link) => graph.instances[link]) + 1;
  const steps = path.slice(start).slice(-STEPS_SHOWN).map((link) => [termLink(graph.parents[link]), " › "]);
  return element("p.ancestry", {}, path.length - start > STEPS_SHOWN && "… › ", steps.length ? steps : graph.present[term] && "A top term");
}

function otherReadings(term) {
  const others = [...graph.labels.keys()].filter((other) => other !== term && graph.labels[other] === graph.labels[term]);
  const links = others.map((other) => {
    const [link] = graph.strongestFirst(graph.allUp[other]);
    const hint = link === undefined ? graph.readings[other] : graph.labels[graph.parents[link]];
    return [" ", element("a", { href: addressOf(other) }, `${graph.labels[other]} (${hint})`)];
  });
  return links.length && element("p.faint", {}, "Other readings:", links);
}

function termList(one, many, links) {
  const chips = paged(links, (link) => chip(graph.children[link]), 40);
  return links.length && [element("h3", {}, formatCount(links.length, one, many)), element("div.chips", {}, chips)];
}

function linkCard(link, index) {
  const card = element(
    "section.card",
    {},
    element(
      "h3",
      {},
      element("span.faint", {}, graph.instances[link] ? "is an instance of" : "is a kind of"),
      termLink(graph.parents[link]),
      graph.isImplied(link) && element("span.badge", { title: "The tree shows the longer way" }, "implied"),
      scoreBadge(link),
    ),
  );
  evidenceOf(link).then((evidence) => card.append(element("div", {}, evidenceView(link, evidence, index === 0 && !graph.width(graph.children[link])))));
  return card;
}

const shellWord = (text) => `'${text.replaceAll("'", "'\\''")}'`;

function evidenceView(link, { count, pair, sentences }, showsNetwork) {
  if (!pair) return element("p.faint", {}, "No sentence says so: the term is a compound with this head.");
  if (!count) return element("p.faint", {}, "No sentence says so: you added this link.");
  const command = element("code", {}, `subo why KB ${pair.map(shellWord).join(" ")}`);
  const rest = count - sentences.length;
  return [
    sentences.map((sentence, index) => sentenceView(sentence, showsNetwork && index === 0 && count === 1)),
    rest > 0 && element("p.faint", {}, `${formatCount(rest, "more sentence")}: `, command),
    !rest && !sentences[0].isWhole && element("p.faint", {}, "The proof: ", command),
  ];
}

function sentenceView({ parts, title, place, rules, network, isWhole }, isOpen) {
  const words = parts.map(([text, role]) => (role ? element(`mark.${role}`, { title: role }, text) : text));
  const ruleLinks = rules.map((rule) => element("a.rule", { href: `#rule=${encodeURIComponent(rule)}` }, rule));
  return element(
    "div.sentence",
    {},
    element("blockquote", { lang: data.language }, words),
    element("p.origin", {}, title && element("cite", {}, title), element("span.faint", {}, place), ruleLinks),
    network && element("details", { open: isOpen ? "" : null }, element("summary", {}, "Network"), drawing(network, isWhole)),
  );
}

function drawing(svg, isWhole) {
  const part = isWhole ? "The arcs that a deep rule matched are bold." : "Only what lies between the two terms.";
  const src = `data:image/svg+xml;charset=utf-8,${encodeURIComponent(svg)}`;
  return element(
    "figure",
    {},
    element("img", { src, alt: "The sentence's semantic network" }),
    element("figcaption.faint", {}, `${part} The inferred arc is dashed.`),
  );
}
