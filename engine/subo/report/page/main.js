// Start-up. The address says what is shown, so that the back button and bookmarks work.

const data = await unpack("data");
const graph = new Graph(data);
const tree = new Tree(byId("tree"));
const search = new Search(byId("search"), byId("results"));

function addressed() {
  const [[name, value] = []] = new URLSearchParams(location.hash.slice(1));
  return { term: graph.numbers.get(name), rule: name === "rule" ? value : undefined };
}

function drawMain() {
  const { term, rule } = addressed();
  byId("main").replaceChildren(element("article", {}, term === undefined ? overview(rule) : termView(term)));
}

function navigate() {
  tree.reveal(addressed().term);
  drawMain();
  byId("main").scrollTop = 0;
  document.querySelector("td details[open]")?.scrollIntoView({ block: "center" });
}

function setThreshold(threshold) {
  graph.filter(threshold);
  byId("filter").value = threshold;
  byId("threshold").value = threshold.toFixed(2);
  byId("shown").textContent = `${formatNumber(pairsShown())} of ${formatCount(sum(data.histogram), "pair")}`;
  tree.current = "";
  tree.reveal(addressed().term);
  drawMain();
}

byId("filter").oninput = (event) => setThreshold(event.target.valueAsNumber);
window.onhashchange = navigate;
window.onkeydown = (event) => {
  if (event.key !== "/" || event.target === search.input) return;
  event.preventDefault();
  search.input.focus();
};

setThreshold(data.defaultScore);
navigate();
