package com.example.agent;

import io.github.openshell4j.annotations.Egress;
import io.github.openshell4j.annotations.Provider;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;

record GitHub(HttpClient http, URI base) {
    static final String HOST = "api.github.com";

    @Egress(host = HOST, allow = "GET:/repos/*/*/readme", reason = "read a repository's README")
    @Provider("GITHUB_TOKEN")
    String readme(String repository) throws IOException, InterruptedException {
        HttpRequest.Builder request = HttpRequest.newBuilder(base.resolve("/repos/" + repository + "/readme"))
                .header("Accept", "application/vnd.github.raw");
        String token = System.getenv("GITHUB_TOKEN"); // in a sandbox, a placeholder that the proxy replaces
        if (token != null) {
            request.header("Authorization", "Bearer " + token);
        }
        HttpResponse<String> response = http.send(request.build(), HttpResponse.BodyHandlers.ofString());
        if (response.statusCode() != 200) {
            throw new IOException("GitHub answered " + response.statusCode() + " for " + repository);
        }
        return response.body();
    }
}
