// The opening page: totals, the plot of scores, the table of rules, and what the report leaves out.

const binStart = (bin) => bin / data.histogram.length;
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const pairsShown = () => sum(data.histogram.filter((_, bin) => binStart(bin) >= graph.threshold));

function overview(openRule) {
  const totals = { documents: data.documents, sentences: data.sentences, pairs: pairsShown(), terms: sum(graph.present) };
  const tile = ([name, number]) => element("div", {}, element("b", {}, formatNumber(number)), name);
  return [
    element("div.totals", {}, Object.entries(totals).map(tile)),
    element("p.faint", {}, "Unfold the tree or search for a term to see each link with the sentences that state it."),
    element("h3", {}, "Largest classes"),
    element("div.chips", {}, graph.largest(20).map(chip)),
    element("h3", {}, "Pairs by score"),
    element("p.faint", {}, "A score is the estimated chance that a pair is right. Click a bar to filter from there."),
    histogram(),
    element("h3", {}, "Left out of this report"),
    element("ul", { id: "left-out" }, (data.leftOut.length ? data.leftOut : ["Nothing."]).map((line) => element("li", {}, line))),
    element("h3", {}, "Rules"),
    ruleTable(openRule),
  ];
}

function histogram() {
  const highest = Math.max(...data.histogram, 1);
  const bars = data.histogram.map((count, bin) => {
    const title = `${formatCount(count, "pair")} from ${binStart(bin).toFixed(2)} to ${binStart(bin + 1).toFixed(2)}`;
    return element(
      binStart(bin) >= graph.threshold ? "button.shown" : "button",
      { title, "aria-label": title, onclick: () => setThreshold(binStart(bin)) },
      element("span", {}, count && count.toLocaleString("en", { notation: "compact" })),
      count && element("i", { style: `height: ${(85 * count) / highest}%` }),
    );
  });
  const ticks = ["0", "0.25", "0.5", "0.75", "1"].map((tick) => element("span", {}, tick));
  return element("figure.plot", {}, element("div.bars", {}, bars), element("div.ticks.faint", {}, ticks));
}

const RULE_COLUMNS = {
  rule: ["Rule", "Click a rule to read it"],
  pairs: ["Pairs", "All pairs that it found"],
  exported: ["Exported", "Those that are exported by default"],
  alone: ["Alone", "Exported pairs that no other rule found"],
  mean_score: ["Mean score", "Over all its pairs"],
};

function ruleTable(openRule, order = "exported") {
  const compare = (a, b) => (order === "rule" ? a.rule.localeCompare(b.rule) : b[order] - a[order]);
  const headings = Object.entries(RULE_COLUMNS).map(([key, [name, title]]) => {
    const sorted = key !== order ? null : key === "rule" ? "ascending" : "descending";
    const onclick = () => table.replaceWith(ruleTable(openRule, key));
    return element("th", { "aria-sort": sorted }, element("button", { title, onclick }, name));
  });
  const rows = data.rules.toSorted(compare).map((rule) => ruleRow(rule, rule.rule === openRule));
  const table = element("table", {}, element("thead", {}, element("tr", {}, headings)), element("tbody", {}, rows));
  return table;
}

function ruleRow({ rule, source, pairs, exported, alone, mean_score }, isOpen) {
  const text = element("pre", {}, source ?? "The tagger is a statistical model, and has no text to read.");
  const name = element("details", { open: isOpen ? "" : null }, element("summary", {}, rule), text);
  const cells = [name, ...[pairs, exported, alone].map(formatNumber), mean_score?.toFixed(2) ?? "–"];
  return element("tr", {}, cells.map((cell) => element("td", {}, cell)));
}
