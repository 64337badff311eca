// The page draws only its first rows, so that it opens at once for any class. A search covers everyone.
const source = document.getElementById("everyone");
let everyone;
document.getElementById("search").addEventListener("input", (event) => {
  everyone ??= JSON.parse(source.textContent).map((row) => [row.slice(0, 5).join(" ").toLowerCase(), row]);
  const wanted = event.target.value.trim().toLowerCase();
  const found = everyone.filter(([text]) => text.includes(wanted));
  const rows = found.slice(0, Number(source.dataset.shown)).map(([, [student, name, score, status, notes, page]]) => {
    const row = document.createElement("tr");
    const link = Object.assign(document.createElement(page ? "a" : "span"), { textContent: student, href: page });
    row.appendChild(Object.assign(document.createElement("th"), { scope: "row" })).append(link);
    for (const [textContent, className] of [[name, "left"], [score, ""], [status, "left"], [notes, "left soft"]])
      Object.assign(row.insertCell(), { textContent, className });
    return row;
  });
  document.getElementById("students").replaceChildren(...rows);
  document.getElementById("count").textContent = `Showing ${rows.length} of ${found.length} found.`;
});
