// The CSV export: one line for each run and row that the filters leave.

function csvCell(value) {
  if (typeof value === "number") return String(value);
  const text = String(value ?? "");
  // A leading apostrophe keeps a spreadsheet from running the cell as a formula.
  return `"${(/^\s*[=+\-@＝＋－＠]|^[\t\r\n]/.test(text) ? `'${text}` : text).replaceAll('"', '""')}"`;
}

function exportCsv(shown) {
  const unsureStatements = (record) => Object.entries(record.verdicts).flatMap(([metric, verdicts]) =>
    verdicts.filter((verdict) => verdict.unsure).map((verdict) => `${metric}: ${verdict.statement}`));
  const corrections = (record, row) =>
    [...data.metrics.filter((metric) => isCorrected(record, metric)), ...(row.now.reference === null ? [] : ["reference"])];
  const fields = [
    ["run", (record, row, side) => data.runs[side].name],
    ["id", (record) => record.id],
    ["user_input", (record) => record.user_input],
    ["reference", (record, row) => row.now.reference ?? record.reference],
    ["response", (record) => record.response],
    ...data.metrics.map((metric) => [metric, (record) => record.scores[metric]]),
    ["diagnosis", (record) => codes(record).join(" ")],
    ["tags", (record, row) => row.tags.join("; ")],
    ...(twoRuns ? [["change", (record, row) => changeOf(row)]] : []),
    ...data.estimated.map((metric) => [`estimated_${metric}`, (record) => record.estimates?.[metric]]),
    ["changed_by_a_person", (record, row) => corrections(record, row).join(" ")],
    ["notes", (record) => record.said.flatMap((said) => said.note ?? []).join(" | ")],
    ["cut_off", (record) => record.cut_off],
    ["error", (record) => record.error],
    ["unanswerable", (record) => record.unanswerable],
    ["reference_covered", (record) => record.answer.coverage],
    ["reference_contradicted", (record) => record.answer.contradicted],
    ["response_words", (record) => record.answer.words],
    ["unsure_verdicts", unsureIn],
    ["unsure_statements", (record) => unsureStatements(record).join(" | ")],
    ...(rows.some((row) => row.first.feedback) ? ["rating", "comment", "reference"] : []).map((name) => [`user_${name}`, (record) => record.feedback?.[name]]),
  ];
  const lines = shown.flatMap((row) => row.now.records.flatMap((record, side) =>
    (record ? [fields.map(([, value]) => value(record, row, side))] : [])));
  const text = [fields.map(([name]) => name), ...lines].map((cells) => cells.map(csvCell).join(",")).join("\r\n");
  download("scores.csv", "text/csv", `\ufeff${text}\r\n`);
}
