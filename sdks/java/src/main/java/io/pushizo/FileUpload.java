package io.pushizo;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.pushizo.internal.Checks;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** A file to import. It is held in memory, so that a retry sends all of it. */
public final class FileUpload {
    private final String name;
    private final byte[] content;

    private FileUpload(String name, byte[] content) {
        this.name = Checks.notEmpty("name", name);
        this.content = content;
    }

    public static FileUpload of(Path file) throws IOException {
        return new FileUpload(String.valueOf(file.getFileName()), Files.readAllBytes(file));
    }

    public static FileUpload of(String name, byte[] content) {
        return new FileUpload(name, content.clone());
    }

    /** Reads the stream to its end, and leaves it open. */
    public static FileUpload of(String name, InputStream content) throws IOException {
        return new FileUpload(name, content.readAllBytes());
    }

    public static FileUpload ofText(String csv) {
        return new FileUpload("upload.csv", csv.getBytes(UTF_8));
    }

    public String name() {
        return name;
    }

    public InputStream content() {
        return new ByteArrayInputStream(content);
    }
}
