package com.example.triage;

import io.github.openshell4j.annotations.Egress;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;

public final class Issues {
    private static final String HOST = "api.github.com";

    @Egress(host = HOST, allow = "GET:/repos/acme/agent/issues", reason = "list open issues")
    public static void main(String[] args) throws IOException, InterruptedException {
        HttpRequest request = HttpRequest.newBuilder(URI.create("https://" + HOST + "/repos/acme/agent/issues")).build();
        System.out.println(HttpClient.newHttpClient().send(request, HttpResponse.BodyHandlers.ofString()).body());
    }
}
