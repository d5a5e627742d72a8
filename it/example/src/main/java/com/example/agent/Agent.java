package com.example.agent;

import io.github.openshell4j.runtime.Sandbox;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.nio.file.Path;
import java.time.Duration;

/** Briefs you on a repository: its README from GitHub, and what the team's wiki says about it. */
public final class Agent {
    private final GitHub github;
    private final Wiki wiki;
    private final Cache cache;

    Agent(URI github, URI wiki, Path cache) {
        HttpClient http = HttpClient.newBuilder()
                .version(HttpClient.Version.HTTP_1_1)
                .connectTimeout(Duration.ofSeconds(10))
                .build();
        this.github = new GitHub(http, github);
        this.wiki = new Wiki(http, wiki);
        this.cache = new Cache(cache);
    }

    public static void main(String[] args) throws IOException, InterruptedException {
        Sandbox.configure();
        if (args.length != 1) {
            System.err.println("usage: agent OWNER/REPOSITORY");
            System.exit(2);
        }
        Agent agent = new Agent(
                URI.create(System.getProperty("agent.github", "https://" + GitHub.HOST)),
                URI.create(System.getProperty("agent.wiki", "https://wiki.example.com/mcp")),
                Path.of(System.getProperty("agent.cache", Cache.DIRECTORY)));
        System.out.println(agent.brief(args[0]));
    }

    String brief(String repository) throws IOException, InterruptedException {
        if (!repository.matches("\\w[\\w.-]*/\\w[\\w.-]*")) {
            throw new IllegalArgumentException("not OWNER/REPOSITORY: " + repository);
        }
        String readme = cache.get(repository).orElse(null);
        if (readme == null) {
            readme = github.readme(repository);
            cache.put(repository, readme);
        }
        return readme + "\n\nFrom the wiki: " + wiki.search(repository);
    }
}
