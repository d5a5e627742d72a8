package io.github.openshell4j.cli.detect;

import org.junit.jupiter.api.Test;

class ShellDetectorTest {
    @Test
    void findsProgramsThatConnect() {
        Marked.check("a.sh", """
                API=https://api.acme.dev
                curl -fsSL "$API/v1/items/$1" -o /data/item  #=> curl GET api.acme.dev:443/v1/items/...; write /data/item
                curl -H "Accept: a.b" -d @body "${API}/v1"  #=> curl POST api.acme.dev:443/v1
                out=$(sudo -E /usr/bin/curl -sXDELETE --max-time 5 'https://b.acme.dev/x')  #=> curl DELETE b.acme.dev:443/x
                curl "${flags[@]}" "$API"  #=> curl api.acme.dev:443/
                curl 2>/dev/null "$API"  #=> curl GET api.acme.dev:443/; write /dev/null
                get() { local url="$1"; wget -qO- "$url"; }  #=> wget GET ...
                git -C repo clone --depth 1 https://git.acme.dev/a.git  #=> git POST git.acme.dev:443/a.git/git-upload-pack
                git push git@git.acme.dev:a.git  #=> git git.acme.dev:22
                git pull  #=> git POST ...
                ssh -i key.pem -p 2222 deploy@box.acme.dev ls a.txt  #=> ssh box.acme.dev:2222
                scp -p a.txt me@box.acme.dev:/srv/  #=> scp box.acme.dev:22
                ssh -J jump box.acme.dev; ssh alias  #=> ssh ...; ssh ...
                docker pull images.acme.dev:5000/app:1; docker pull debian:12.1  #=> docker images.acme.dev:5000/v2/...; docker ...
                pip install -i https://wheels.acme.dev/simple a  #=> pip wheels.acme.dev:443/simple...
                python3 -m pip install -r requirements.txt  #=> pip ...
                DEBIAN_FRONTEND=noninteractive apt-get -y install jq  #=> apt-get ...
                echo ping >/dev/tcp/db.acme.dev/5432  #=> net db.acme.dev:5432
                command -v curl; curl --version; git status; npm run build; git clone ./here
                echo "run: curl https://docs.acme.dev"
                """);
    }

    @Test
    void findsWrites() {
        Marked.check("a.sh", """
                DIR=/srv/app
                work=$(mktemp -d)
                mkdir -p -m 700 "$DIR/a" /srv/b  #=> dir /srv/app/a; dir /srv/b
                cp /etc/a /etc/b "$DIR"  #=> write /srv/app
                echo x >> /var/log/a 2>&1  #=> write /var/log/a
                echo x | sudo tee /etc/motd  #=> write /etc/motd
                chmod +x "$work/run"  #=> write /tmp/.../run
                dd if=/dev/zero of=/swap  #=> write /swap
                cat </etc/hosts >&2; echo x >/dev/stderr
                cat <<'EOF'
                rm /in/a/heredoc
                EOF
                """);
    }

    @Test
    void reportsOnlyVariablesThatComeFromTheEnvironment() {
        Marked.check("a.sh", """
                OWN_KEY=$(make-key)
                B_KEY="${B_KEY:-none}"  #=> env B_KEY
                use "$A_KEY" "$OWN_KEY" "$B_KEY" '$C_KEY' "$lower"  #=> env A_KEY
                """);
    }

    @Test
    void tellsFilesFromRemotesStreamsAndTheScriptsOwnFunctions() {
        Marked.check("a.sh", """
                install() { :; }
                install a /opt/a
                host="${address##*[}"
                rsync -a ./ "$host:backup/"  #=> rsync ...
                echo x | tee /proc/$$/fd/3 >"$(tty)"
                sed -i 's/a/b/' /etc/a  #=> write /etc/a
                sed -n '/a/p' /etc/a
                """);
    }
}
