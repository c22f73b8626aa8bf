package io.pushizo.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.pushizo.FileUpload;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Objects;
import java.util.UUID;

/** A {@code multipart/form-data} body. */
final class Multipart {
    private final String boundary = UUID.randomUUID().toString();
    private final ByteArrayOutputStream parts = new ByteArrayOutputStream();

    void add(String name, Object value) {
        write("--" + boundary + "\r\nContent-Disposition: form-data; name=\"" + name + "\"");
        if (value instanceof FileUpload file) {
            write("; filename=\"" + file.name().replaceAll("[\"\\\\\\p{Cntrl}]", "_") + "\"");
            write("\r\nContent-Type: text/csv\r\n\r\n");
            try {
                file.content().transferTo(parts);
            } catch (IOException unreadable) {
                throw new UncheckedIOException(unreadable);
            }
        } else {
            write("\r\n\r\n" + Checks.notEmpty(name, Objects.toString(value, null)));
        }
        write("\r\n");
    }

    String contentType() {
        return "multipart/form-data; boundary=" + boundary;
    }

    byte[] finish() {
        write("--" + boundary + "--\r\n");
        return parts.toByteArray();
    }

    private void write(String text) {
        parts.writeBytes(text.getBytes(UTF_8));
    }
}
