package io.github.openshell4j.cli.detect;

import org.junit.jupiter.api.Test;

class GoDetectorTest {
    @Test
    void findsAccessThroughAliasesClientsAndConstants() {
        Marked.check("a.go", """
                package main
                import (
                    "fmt"
                    "net"
                    web "net/http"
                    "os"
                    "os/exec"
                    "path/filepath"
                    "github.com/gorilla/websocket"
                )
                const base, keyName = "https://api.acme.dev", "API_KEY"
                type api struct { client *web.Client }
                func (a *api) run(id string) {
                    web.Get(base + "/a") //=> net GET api.acme.dev:443/a
                    url := fmt.Sprintf("%s/items/%s", base, id)
                    request, _ := web.NewRequestWithContext(ctx, web.MethodDelete, url, nil) //=> net DELETE api.acme.dev:443/items/...
                    a.client.Do(request)
                    a.client.PostForm(id, nil) //=> net POST ...
                    own := &web.Client{}
                    own.Head(`https://h.acme.dev`) //=> net HEAD h.acme.dev:443/
                    net.Dial("tcp", net.JoinHostPort("db.acme.dev", "5432")) //=> net db.acme.dev:5432
                    net.Dial("unix", "/run/app.sock")
                    websocket.DefaultDialer.Dial("wss://live.acme.dev/feed", nil) //=> net GET live.acme.dev:443/feed
                    os.WriteFile(filepath.Join("/data", id), nil, 0o600) //=> write /data/...
                    os.MkdirAll(filepath.Join(os.TempDir(), "a"), 0o700) //=> dir /tmp/.../a
                    os.OpenFile("/var/log/a", os.O_APPEND|os.O_WRONLY, 0) //=> write /var/log/a
                    os.OpenFile("/etc/hosts", os.O_RDONLY, 0)
                    os.Getenv(keyName) //=> env API_KEY
                    exec.CommandContext(ctx, "git", "status") //=> exec git
                }
                """);
    }

    @Test
    void leavesLookalikesAndProseAlone() {
        Marked.check("a.go", """
                package main
                import "acme.dev/own/http"
                var mirror = "https://mirror.acme.dev" //=> url mirror.acme.dev:443
                func run(os fake) error {
                    http.Get("key")
                    os.Remove("/a")
                    request.Header.Get("Accept")
                    fmt.Println("see https://docs.acme.dev")
                    return fmt.Errorf("see https://docs.acme.dev")
                }
                """);
    }
}
