package io.github.openshell4j.it.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpsConfigurator;
import com.sun.net.httpserver.HttpsServer;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import okhttp3.tls.HandshakeCertificates;
import okhttp3.tls.HeldCertificate;

/** A stand-in for the sandbox's proxy, on loopback: it answers every CONNECT itself, under a throw-away CA. */
final class InterceptingProxy implements AutoCloseable {
    static final String HOST = "api.sandbox.test";
    static final String BODY = "hello";

    private static final InetAddress LOOPBACK = InetAddress.getLoopbackAddress();

    private final HeldCertificate authority = newAuthority();
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final ServerSocket listener = new ServerSocket(0, 0, LOOPBACK);
    private final HttpsServer server = HttpsServer.create(new InetSocketAddress(LOOPBACK, 0), 0);

    InterceptingProxy() throws IOException {
        HeldCertificate certificate = new HeldCertificate.Builder()
                .addSubjectAlternativeName(HOST)
                .signedBy(authority)
                .build();
        server.setHttpsConfigurator(new HttpsConfigurator(new HandshakeCertificates.Builder()
                .heldCertificate(certificate)
                .build()
                .sslContext()));
        server.createContext("/", exchange -> {
            exchange.sendResponseHeaders(200, BODY.length());
            try (OutputStream body = exchange.getResponseBody()) {
                body.write(BODY.getBytes(UTF_8));
            }
        });
        server.setExecutor(threads);
        server.start();
        Future<?> unused = threads.submit(this::accept);
    }

    static HeldCertificate newAuthority() {
        return new HeldCertificate.Builder().certificateAuthority(0).build();
    }

    /** A bundle in which this proxy's CA comes second, where {@code keytool} would miss it. */
    String bundle() {
        return newAuthority().certificatePem() + authority.certificatePem();
    }

    String url() {
        return "http://127.0.0.1:" + listener.getLocalPort();
    }

    /** The port that answers TLS directly, as when the sandbox captures connections. */
    int capturePort() {
        return server.getAddress().getPort();
    }

    private Void accept() throws IOException {
        while (true) {
            Socket client = listener.accept();
            Future<?> unused = threads.submit(() -> tunnel(client));
        }
    }

    private long tunnel(Socket client) throws IOException {
        try (client;
                Socket upstream = new Socket(LOOPBACK, capturePort())) {
            List<String> head = new BufferedReader(new InputStreamReader(client.getInputStream(), UTF_8))
                    .lines()
                    .takeWhile(line -> !line.isEmpty())
                    .toList();
            assertThat(head.get(0)).startsWith("CONNECT ");
            client.getOutputStream().write("HTTP/1.1 200 OK\r\n\r\n".getBytes(UTF_8));
            Future<?> unused = threads.submit(() -> upstream.getInputStream().transferTo(client.getOutputStream()));
            return client.getInputStream().transferTo(upstream.getOutputStream());
        }
    }

    @Override
    public void close() throws IOException {
        listener.close();
        server.stop(0);
        threads.shutdownNow();
    }
}
