package io.github.openshell4j.runtime;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.cert.Certificate;
import java.security.cert.CertificateException;
import java.security.cert.CertificateFactory;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.net.ssl.TrustManager;
import javax.net.ssl.TrustManagerFactory;
import javax.net.ssl.X509TrustManager;

/**
 * Writes a temporary trust store and names it in the JSSE properties. Replacing the default {@code SSLContext} would
 * not do: OkHttp, Apache HttpClient and Netty build their own from those properties.
 */
final class TrustSettings {
    /** A JKS store, unlike PKCS12, is written without key stretching. Its password guards no secret. */
    private static final String TYPE = "JKS";

    private static final String PASSWORD = "changeit";

    private TrustSettings() {}

    /** The properties under which the JVM trusts what it does now, and a PEM bundle. */
    static Map<String, String> including(Path bundle) {
        try {
            Set<Certificate> trusted = new LinkedHashSet<>(read(bundle));
            trusted.addAll(alreadyTrusted());
            return Map.of(
                    "javax.net.ssl.trustStore",
                    write(trusted).toString(),
                    "javax.net.ssl.trustStoreType",
                    TYPE,
                    "javax.net.ssl.trustStorePassword",
                    PASSWORD);
        } catch (IOException | GeneralSecurityException e) {
            throw new IllegalStateException("cannot trust the sandbox's certificates in " + bundle + ": " + e, e);
        }
    }

    private static Collection<? extends Certificate> read(Path bundle) throws IOException, CertificateException {
        Collection<? extends Certificate> certificates = CertificateFactory.getInstance("X.509")
                .generateCertificates(new ByteArrayInputStream(Files.readAllBytes(bundle)));
        if (certificates.isEmpty()) {
            throw new CertificateException("the file holds none");
        }
        return certificates;
    }

    private static List<Certificate> alreadyTrusted() throws GeneralSecurityException {
        TrustManagerFactory factory = TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
        factory.init((KeyStore) null);
        List<Certificate> certificates = new ArrayList<>();
        for (TrustManager manager : factory.getTrustManagers()) {
            if (manager instanceof X509TrustManager x509) {
                Collections.addAll(certificates, x509.getAcceptedIssuers());
            }
        }
        return certificates;
    }

    private static Path write(Set<Certificate> certificates) throws IOException, GeneralSecurityException {
        KeyStore store = KeyStore.getInstance(TYPE);
        store.load(null, null);
        for (Certificate certificate : certificates) {
            store.setCertificateEntry("ca-" + store.size(), certificate);
        }
        Path file = Files.createTempFile("openshell4j-trust", ".jks");
        file.toFile().deleteOnExit();
        try (OutputStream out = Files.newOutputStream(file)) {
            store.store(out, PASSWORD.toCharArray());
        }
        return file;
    }
}
