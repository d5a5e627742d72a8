package io.github.openshell4j.it.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.openshell4j.runtime.Sandbox;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.List;
import java.util.concurrent.Callable;
import okhttp3.OkHttpClient;
import org.apache.hc.client5.http.classic.methods.HttpGet;
import org.apache.hc.client5.http.impl.classic.BasicHttpClientResponseHandler;
import org.apache.hc.client5.http.impl.classic.HttpClients;

/** A program that fetches one URL with each client, and prints a line for each: the body, or the kind of failure. */
final class Clients {
    private Clients() {}

    public static void main(String[] args) {
        if (List.of(args).contains("--configure")) {
            Sandbox.configure();
        }
        URI uri = URI.create(args[0]);
        print(() -> HttpClient.newHttpClient()
                .send(HttpRequest.newBuilder(uri).build(), HttpResponse.BodyHandlers.ofString())
                .body());
        print(() -> new String(uri.toURL().openStream().readAllBytes(), UTF_8));
        print(() -> new OkHttpClient()
                .newCall(new okhttp3.Request.Builder().url(uri.toString()).build())
                .execute()
                .body()
                .string());
        print(() -> HttpClients.createSystem().execute(new HttpGet(uri), new BasicHttpClientResponseHandler()));
        System.exit(0);
    }

    private static void print(Callable<String> client) {
        try {
            System.out.println(client.call());
        } catch (Exception e) {
            System.out.println(e.getClass().getSimpleName());
        }
    }
}
