package io.github.openshell4j.cli.detect;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ScriptDetectorTest {
    @ParameterizedTest
    @ValueSource(strings = {"a.js", "a.ts", "a.tsx"})
    void followsConstantsIntoCalls(String file) {
        Marked.check(file, """
                const BASE = "https://api.acme.dev";
                const routes = { items: `${BASE}/v1/items` };
                fetch(routes.items); //=> net GET api.acme.dev:443/v1/items
                fetch(`${BASE}/v1/items/${id}?full=1`, { method: "delete" }); //=> net DELETE api.acme.dev:443/v1/items/...
                fetch(new URL("/v2", BASE + "/v1/x"), options); //=> net api.acme.dev:443/v2
                fetch(BASE, { method: "POST", ...more }); //=> net api.acme.dev:443/
                fetch(new Request(BASE, { method: "PUT" })); //=> net PUT api.acme.dev:443/
                globalThis.fetch(somewhere); //=> net ...
                new WebSocket("wss://live.acme.dev/feed"); //=> net GET live.acme.dev:443/feed
                const xhr = new XMLHttpRequest();
                xhr.open("POST", BASE); //=> net POST api.acme.dev:443/
                function shadowed(BASE) { return fetch(BASE); } //=> net ...
                let moving = "https://api.acme.dev/a";
                moving = other();
                fetch(moving); //=> net ...
                class Client {
                  constructor() { this.url = BASE + "/c"; }
                  run() { return fetch(this.url); } //=> net GET api.acme.dev:443/c
                }
                """);
    }

    @Test
    void resolvesImportsAndAliases() {
        Marked.check("a.mjs", """
                import http from "axios";
                import * as secure from "node:https";
                import { writeFile as save, readFile } from "node:fs/promises";
                import { promisify } from "util";
                import path from "path";
                const { exec: run, spawnSync } = require("child_process");
                const { promises: { mkdir } } = require("fs");
                const fs = await import("node:fs");
                const api = http.create({ baseURL: "https://api.acme.dev/v1/" });
                api.post("/items", body); //=> net POST api.acme.dev:443/v1/items
                http({ url: "https://b.acme.dev/x", method: "patch" }); //=> net PATCH b.acme.dev:443/x
                secure.request({ hostname: "c.acme.dev", port: 8443, path: "/y?z=1", method: "PUT" }); //=> net PUT c.acme.dev:8443/y
                secure.get("https://d.acme.dev", (response) => {}); //=> net GET d.acme.dev:443/
                require("net").connect(5432, "db.acme.dev"); //=> net db.acme.dev:5432
                require("net").connect("/run/app.sock");
                save(path.join("/data", name, "a.json"), text); //=> write /data/.../a.json
                save(path.join(os.tmpdir(), "a"), text); //=> write /tmp/.../a
                save(template, text); //=> write ...
                mkdir("/var/cache/app"); //=> dir /var/cache/app
                fs.copyFileSync("/etc/a", "/srv/b"); //=> write /srv/b
                fs.renameSync("/srv/a", "/srv/b"); //=> write /srv/a; write /srv/b
                fs.openSync("/srv/log", "a"); //=> write /srv/log
                fs.openSync("/srv/log", "r");
                readFile("/etc/hosts");
                promisify(run)("git status"); //=> exec git
                spawnSync(tool); //=> exec ...
                """);
    }

    @Test
    void readsTheEnvironmentInEveryForm() {
        Marked.check("a.ts", """
                const NAME = "C_TOKEN" as const;
                const a = process.env.A_KEY!; //=> env A_KEY
                const b = process.env["B_KEY"] ?? process.env[NAME]; //=> env B_KEY; env C_TOKEN
                const { D_KEY, E_KEY: e, F_KEY = "none" } = process.env; //=> env D_KEY; env E_KEY; env F_KEY
                process.env.G_KEY = "set";
                delete process.env.H_KEY;
                """);
    }

    @Test
    void followsTypesAndInjectedFunctions() {
        Marked.check("a.ts", """
                import { AxiosInstance } from "axios";
                class Api {
                  private http: AxiosInstance;
                  list() { return this.http.get<Item[]>("/items"); } //=> net GET ...
                }
                function a(send: typeof fetch) { return send("https://a.acme.dev"); } //=> net GET a.acme.dev:443/
                function b(options) { return (options.fetch ?? fetch)("https://b.acme.dev"); } //=> net GET b.acme.dev:443/
                """);
    }

    @Test
    void leavesLookalikesAndProseAlone() {
        Marked.check("a.js", """
                // fetch("https://comment.acme.dev")
                function own() { const fetch = (key) => cache.get(key); return fetch("k"); }
                /x/.exec(text); cursor.fetch(10); map.get("/a");
                fetch("/api/same-origin");
                console.log("see https://docs.acme.dev");
                throw new Error("see https://docs.acme.dev");
                const helpText = "see https://docs.acme.dev";
                const mirror = "https://mirror.acme.dev/a"; //=> url mirror.acme.dev:443
                const essay = "https://long.acme.dev %s";
                """.formatted("x".repeat(600)));
    }

    @Test
    void knowsTheClientsThatAgentsUse() {
        Marked.check("a.ts", """
                import OpenAI from "openai";
                import { Anthropic } from "@anthropic-ai/sdk";
                import { SSEClientTransport } from "@modelcontextprotocol/sdk/client/sse.js";
                new OpenAI(); //=> net api.openai.com:443/v1...; credential OPENAI_API_KEY
                new Anthropic({ baseURL: "https://llm.acme.dev", apiKey }); //=> net llm.acme.dev:443/...
                new SSEClientTransport(new URL("https://mcp.acme.dev/sse")); //=> net mcp.acme.dev:443/sse
                """);
    }

    @Test
    void seesThroughGettersAndAChoiceOfModules() {
        Marked.check("a.js", """
                const web = secure ? require("https") : require("http");
                web.request(options); //=> net ...
                class Api {
                  get send() { return this.options.fetch ?? globalThis.fetch; }
                  list() { return this.send(url); } //=> net ...
                }
                """);
    }
}
