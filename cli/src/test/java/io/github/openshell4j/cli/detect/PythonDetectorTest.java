package io.github.openshell4j.cli.detect;

import org.junit.jupiter.api.Test;

class PythonDetectorTest {
    @Test
    void findsRequestsThroughAliasesClientsAndConstants() {
        Marked.check("a.py", """
                import requests as rq, httpx, socket, urllib.request
                from aiohttp import ClientSession
                from typing import Optional
                BASE = "https://api.acme.dev"
                rq.post(f"{BASE}/v1/items/{item}", json=body)  #=> net POST api.acme.dev:443/v1/items/...
                rq.request("PUT", url="%s/v2" % BASE)  #=> net PUT api.acme.dev:443/v2
                rq.get("{}/v3/{id}".format(BASE, id=1))  #=> net GET api.acme.dev:443/v3/...
                request = urllib.request.Request(BASE + "/u", data=b"")
                urllib.request.urlopen(request)  #=> net POST api.acme.dev:443/u
                socket.create_connection(("db.acme.dev", 5432))  #=> net db.acme.dev:5432
                async def run(BASE, typed: httpx.AsyncClient | None, maybe: Optional[rq.Session]):
                    async with ClientSession() as session:
                        await session.delete(BASE)  #=> net DELETE ...
                    await typed.head("https://h.acme.dev")  #=> net HEAD h.acme.dev:443/
                    maybe.get(BASE)  #=> net GET ...
                class Api:
                    ROOT = "https://c.acme.dev/v1"
                    def __init__(self):
                        self.http = httpx.Client(base_url=self.ROOT)
                    def open(self, a, b):
                        return self.http.get("/items")  #=> net GET c.acme.dev:443/v1/items
                    def save(self):
                        open("/data/a", "w")  #=> write /data/a
                """);
    }

    @Test
    void findsWritesVariablesAndSubprocesses() {
        Marked.check("a.py", """
                import os, shutil, subprocess, tempfile
                from os import environ as env
                from pathlib import Path
                DATA = Path("/data")
                open("/etc/hosts")
                open("/etc/hosts", "rb")
                open(os.path.join("/data", name), mode="ab")  #=> write /data/...
                (DATA / "a" / "b.txt").write_text("x")  #=> write /data/a/b.txt
                DATA.mkdir(parents=True)  #=> dir /data
                with DATA.joinpath("c").open("r+") as f: pass  #=> write /data/c
                shutil.copy("/etc/a", "/srv/b")  #=> write /srv/b
                shutil.rmtree(tempfile.mkdtemp())  #=> dir /tmp/...
                key = env["A_KEY"] or os.getenv("B_KEY") or os.environ.get("C_KEY")  #=> env A_KEY; env B_KEY; env C_KEY
                os.environ["D_KEY"] = "set"
                subprocess.run(["git", "status"])  #=> exec git
                os.system("TOKEN=hunter2 deploy")  #=> exec ...
                """);
    }

    @Test
    void leavesLookalikesAndProseAlone() {
        Marked.check("a.py", """
                '''See https://docs.acme.dev.'''
                from .local import requests
                requests.get("key")
                def lookup(httpx): return httpx.get("key")
                parser.add_argument("--x", default="https://docs.acme.dev")
                logger.info("see https://docs.acme.dev")
                thing(help="see https://docs.acme.dev")
                raise Failure("see https://docs.acme.dev")
                MIRROR = "https://mirror.acme.dev"  #=> url mirror.acme.dev:443
                """);
    }

    @Test
    void knowsTheClientsThatAgentsUse() {
        Marked.check("a.py", """
                import anthropic
                from openai import AsyncOpenAI
                from mcp.client.sse import sse_client
                anthropic.Anthropic()  #=> net api.anthropic.com:443/...; credential ANTHROPIC_API_KEY
                AsyncOpenAI(base_url="https://llm.acme.dev/v1", api_key=key)  #=> net llm.acme.dev:443/v1...
                sse_client("https://mcp.acme.dev/sse")  #=> net mcp.acme.dev:443/sse
                """);
    }
}
