# Turns a command's output ($out) and messages ($err) into one shape:
# {findings: [{level, file, line, title, message}], remarks: [text]}.

def place: (. // "") as $text | first(($text | capture("^(?<file>.*):(?<line>[0-9]+)$") | .line |= tonumber), {file: $text});
def level: if . == "info" then "notice" else . end;
def sentences: map(select(. != null and . != "")) | join("\n");
def target: if .port then "\(.host):\(.port)" else .host end;

def drift:
  (.findings[] | (.origins[0] // {}) + {
    level: "error",
    title: "drift: \(.change), \(.applies), \(.relation)",
    message: "\(.section): \(.detail)"
  }),
  (.unmanaged[] | {level: "notice", title: "drift", message: "\(.) is written by hand and was not compared"});

def lint:
  .[] | {level: (.severity | level), file, line, title: "lint: \(.category)", message: ([.message, .help, .suggestion] | sentences)};

def logs:
  (.suggestions[] | (.place | place) + {level: "error", title: "diff-logs: \(.kind)", message: ([target, .note, .directive] | sentences)}),
  (.stale[] | (.directive | place) + {level: "warning", title: "diff-logs: stale", message: "the logs show no use of \(.target)"}),
  (.non_actionable[] | {level: "notice", title: "diff-logs: non-actionable", message: "\(target): \(.why)"});

def check:
  {file: .inputs.candidate, title: "maximum: \(.result)"} +
  if .result != "within_boundary" then
    {level: "error", message: (.reason // "the maximum does not allow \(.counterexample | with_entries(select(.value != null)) | tojson)")}
  elif (.assumes // []) != [] then
    {level: "notice", message: "the proof assumes \(.assumes | join(", "))"}
  else empty end;

# A diagnostic on standard error is `severity: file:line: [Tag] message`, and may have a help line.
def diagnostic:
  capture("^(?<level>error|warning|info): (?<place>.*?): \\[(?<title>\\w+)\\] (?<message>[\\s\\S]*)$")
  | (.place | place) + {level: (.level | level), title, message};

def from_repository:
  if (.file // "") == "" or .file == "." then del(.file, .line)
  elif .file | startswith("/") then .
  else .file = $root + (.file | ltrimstr("./")) end;

($err | split("\n  help: ") | join("\r") | split("\n") | map(select(. != "") | split("\r") | join("\nhelp: "))) as $messages
| {
  findings: [
    ($messages[] | diagnostic),
    (select($command != "generate" and $out != "") | $out | fromjson
      | if $command == "drift" then drift elif $command == "lint" then lint elif $command == "check" then check else logs end)
    | from_repository
  ],
  remarks: [$messages[] | select([diagnostic] == [])]
}
