export async function notify(text: string): Promise<void> {
  // @openshell egress chat.example.com:443 allow=POST:/hooks/triage reason="tell the team"
  await fetch("https://chat.example.com/hooks/triage", { method: "POST", body: JSON.stringify({ text }) });
}
