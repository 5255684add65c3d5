// The rows, and how each is drawn as a line of the table.

const codes = (record) => record?.codes ?? [];
const unsureIn = (record) => sum(Object.values(record?.unsure ?? {}));
const unsureOf = (row) => sum(row.now.records.map(unsureIn));

function changeOf(row) {
  const [before, after] = row.now.records.map((record) => record?.scores[data.deciding] ?? null);
  return twoRuns && before !== null && after !== null ? Math.round((after - before) * 1e9) / 1e9 : null;
}

function changeCell(row) {
  const change = changeOf(row);
  if (change === null) return el("td", "dim", "–");
  if (Math.abs(change) < 0.005) return el("td", "number dim", "0.00");
  return el("td", `number ${change > 0 ? "good" : "bad"}`, `${change > 0 ? "+" : "−"}${formatScore(Math.abs(change))}`);
}

function questionCell(row) {
  const reviewed = row.now.said.length && badge(row.now.conflict ? "reviews conflict" : "✎ reviewed", row.now.conflict ? "warn" : "person");
  const { user_input: question, id, conversation, turn, repeat } = row.first;
  return el("td", "", question.slice(0, 300), el("small", "dim", el("span", "id", id),
    conversation && badge(`${conversation.slice(0, 40)}, turn ${turn}`, "dim"), repeat && badge(`repeat ${repeat}`, "dim"),
    ...row.flags.map((flag) => badge(flag, "bad")), row.pivotal && pivotalBadge(), reviewed, unsavedBadge(row.now.said)));
}

function scoreCell(row, metric) {
  const shown = row.now.records.map((record) => shownScore(record, metric));
  const parts = row.now.records.flatMap((record, side) => [
    side ? " → " : "",
    isCorrected(record, metric)
      ? Object.assign(el("span", "person", `${shown[side]} ✎`), { title: `Changed by a person. The judge gave ${formatScore(record.judged[metric] ?? 0)}.` })
      : shown[side],
    record?.unsure[metric] && Object.assign(el("abbr", "doubt", "?"), { title: `Rests on ${counted(record.unsure[metric], "unsure verdict")}` }),
  ]);
  return el("td", shown.includes("failed") ? "number bad" : "number", ...parts);
}

function estimateCell(row, metric) {
  const values = row.records.map((record) => record?.estimates?.[metric]);
  const texts = values.map((value) => (value === undefined ? "–" : formatEstimate(value)));
  return el("td", "number estimate", values.some((value) => value !== undefined) ? texts.join(" → ") : "–");
}

const columns = [
  { name: "question", key: (row) => row.first.user_input.toLowerCase(), cell: questionCell },
  twoRuns && { name: "change", key: changeOf, cell: changeCell },
  data.has_doubt && {
    name: "unsure",
    key: unsureOf,
    cell: (row) => el("td", `number ${unsureOf(row) ? "warn" : "dim"}`, row.now.records.map((record) => (record ? unsureIn(record) : "–")).join(" → ")),
  },
  ...data.metrics.map((metric) => ({
    name: metric,
    key: (row) => row.now.records.at(-1)?.scores[metric] ?? null,
    cell: (row) => scoreCell(row, metric),
  })),
  ...data.estimated.map((metric) => ({
    name: `estimated_${metric}`,
    key: (row) => row.records.at(-1)?.estimates?.[metric] ?? null,
    cell: (row) => estimateCell(row, metric),
  })),
  {
    name: "diagnosis",
    key: (row) => codes(row.now.records.at(-1)).join(),
    cell: (row) => el("td", "dim", [...new Set(row.now.records.map((record) => codes(record).join(", ")))].join(" → ")),
  },
].filter(Boolean);

function cellsOf(row) {
  return columns.map((column) => {
    const cell = column.cell(row);
    cell.dataset.label = spaced(column.name);
    return cell;
  });
}

function showDetail(row, isOpen) {
  row.line.setAttribute("aria-expanded", isOpen);
  if (!isOpen) return row.detail?.remove();
  row.detail = el("tr", "detail", Object.assign(el("td", "", sides(row), reviewBox(row)), { colSpan: columns.length }));
  row.line.after(row.detail);
}

function lineOf(row, toggle) {
  const line = (row.line = el("tr", "row", ...cellsOf(row)));
  line.classList.toggle("turn", row.first.turn > 0);
  line.classList.toggle("later", row.first.turn > 1);
  line.tabIndex = 0;
  line.onclick = () => toggle(row);
  line.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    toggle(row);
  });
  return line;
}

// After a correction. The text fields stay as they are, as the reader may be typing.
function refresh(row) {
  row.now = assess(row);
  row.line?.replaceChildren(...cellsOf(row));
  if (!row.detail?.isConnected) return;
  const focused = document.activeElement?.dataset.key;
  const old = row.detail.querySelector(".sides");
  const opened = [...old.querySelectorAll("details")].map((found) => found.open);
  old.replaceWith(sides(row));
  const below = belowFields(row);
  row.detail.querySelectorAll(".said").forEach((found, place) => found.replaceWith(below[place]));
  row.detail.querySelectorAll("details").forEach((found, place) => { found.open = opened[place]; });
  if (focused) [...row.detail.querySelectorAll("button")].find((button) => button.dataset.key === focused)?.focus();
}
