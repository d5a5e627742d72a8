# Writes the result of findings.jq in one $form: log, annotations or summary. Each form has its own escaping.

def outcome: if $status == 0 then "passed" elif $status <= $tolerated then "has findings" else "failed" end;
def where: (.file // "") + (if (.line // 0) > 0 then ":\(.line)" else "" end);
def replace($from; $to): if . == "" then . else split($from) | join($to) end;

def data: replace("%"; "%25") | replace("\r"; "%0D") | replace("\n"; "%0A");
def property: data | replace(":"; "%3A") | replace(","; "%2C");
def annotation:
  "::\(.level) title=\(.title | property)"
  + (if .file then ",file=\(.file | property)" else "" end)
  + (if (.line // 0) > 0 then ",line=\(.line)" else "" end)
  + "::\(.message | data)";

def visible: gsub("[\\p{Cf}\\p{Cc}&&[^\\n]]"; "?");

# Markdown leaves an HTML block alone until a blank line, and a cell has no line end.
def cell: .[:500] | visible | @html | replace("\n"; "<br>");

# GitHub drops a step's summary beyond 1 MiB.
def max_rows: 100;
def table:
  "<table><tr><th>Level</th><th>Where</th><th>Kind</th><th>Finding</th></tr>",
  (.[:max_rows][] | "<tr><td>\(.level)</td><td><code>\(where | cell)</code></td><td>\(.title | cell)</td><td><code>\(.message | cell)</code></td></tr>"),
  "</table>",
  (select(length > max_rows) | "<p>\(length - max_rows) more are in the log.</p>");

if $form == "log" then
  ((.findings[] | "\(.level): \(if .file then where + ": " else "" end)[\(.title)] \(.message | replace("\n"; "\n  "))"),
    .remarks[],
    "\($title) \(outcome)")
  | visible
elif $form == "annotations" then
  (.findings[] | annotation),
  (select(outcome == "failed" and all(.findings[]; .level != "error"))
    | {level: "error", title: "\($title) failed", message: (.remarks | join("\n"))} | annotation)
else
  "### openshell4j \($title) \(outcome)",
  "",
  (.findings | select(. != []) | table),
  (.remarks[:20][] | "<p><code>\(cell)</code></p>"),
  ""
end
