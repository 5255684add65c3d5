"use strict";
// What all scripts share. Users' text reaches the page only as text nodes.

const byId = (id) => document.getElementById(id);
const data = JSON.parse(byId("data").textContent);
const twoRuns = data.runs.length > 1;
const rows = []; // load.js fills these three
const chunkTexts = [];
const repeats = new Map(); // the rows of each question
const isLoaded = () => rows.length === data.total;
const ROLES = ["baseline", "candidate"];

function el(tag, className, ...children) {
  const node = document.createElement(tag);
  if (className) node.className = className;
  node.append(...children.filter((child) => child));
  return node;
}

const paragraph = (text, className = "") => (text ? el("p", `text ${className}`, text) : null);
const spaced = (name) => new Map(data.spellings).get(name) ?? name.replaceAll("_", " ");
const folded = (text) => text.normalize("NFKD").toLowerCase().replace(/[\p{M}\p{Cf}]/gu, "").replaceAll("ß", "ss");
const counted = (count, thing) => `${count} ${thing}${count === 1 ? "" : "s"}`;
const sum = (values) => values.reduce((total, value) => total + value, 0);
// Halves are rounded up, as on the command line.
const hundredths = (value) => Math.round(Math.round(value * 1e6) / 1e4);
const formatScore = (value) => (hundredths(value) / 100).toFixed(2);
const formatEstimate = (value) => (value === null ? "failed" : `~${hundredths(value)}%`);

function download(name, type, text) {
  Object.assign(el("a"), { href: URL.createObjectURL(new Blob([text], { type })), download: name }).click();
}
