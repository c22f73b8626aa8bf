package io.pushizo.internal;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import io.pushizo.Model;
import io.pushizo.StringEnum;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.ZonedDateTime;
import java.time.temporal.TemporalAccessor;
import java.util.Collection;
import java.util.Map;
import java.util.Objects;

/** Reads and writes the wire form on Jackson's streaming layer, which starts far sooner than its data binding. */
public final class Json {
    /** Users choose the keys of tags and data, so there is no end of them to intern. */
    private static final JsonFactory FACTORY = JsonFactory.builder()
            .disable(JsonFactory.Feature.INTERN_FIELD_NAMES)
            .build();

    private Json() {}

    /** Throws {@link UncheckedIOException} unless the bytes are one JSON value of the decoder's type. */
    public static <T> T read(byte[] json, Decoder<T> decoder) {
        try (JsonParser parser = FACTORY.createParser(json)) {
            if (parser.nextToken() == null) {
                throw new JsonParseException(parser, "Expected a value");
            }
            T value = decoder.read(parser);
            parser.nextToken();
            Decoder.expect(parser, null);
            return value;
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }

    public static byte[] write(Object value) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream(512);
        try (JsonGenerator generator = FACTORY.createGenerator(bytes)) {
            write(value, generator);
        } catch (IOException unwritable) {
            throw new IllegalArgumentException(
                    "A value cannot be sent as JSON: " + unwritable.getMessage(), unwritable);
        }
        return bytes.toByteArray();
    }

    static void write(Object value, JsonGenerator generator) throws IOException {
        if (value instanceof String text) {
            generator.writeString(text);
        } else if (value instanceof Model model) {
            write(model.toMap(), generator);
        } else if (value instanceof Map<?, ?> map) {
            generator.writeStartObject();
            for (Map.Entry<?, ?> entry : map.entrySet()) {
                generator.writeFieldName(asText(Objects.requireNonNull(entry.getKey(), "A map has a null key.")));
                write(entry.getValue(), generator);
            }
            generator.writeEndObject();
        } else if (value instanceof Collection<?> items) {
            generator.writeStartArray();
            for (Object item : items) {
                write(item, generator);
            }
            generator.writeEndArray();
        } else if (value instanceof StringEnum || value instanceof TemporalAccessor) {
            generator.writeString(asText(value));
        } else if (value instanceof Number number && !Double.isFinite(number.doubleValue())) {
            throw new IllegalArgumentException("The number " + number + " cannot be sent as JSON.");
        } else if (value == null || value instanceof Number || value instanceof Boolean) {
            generator.writeObject(value);
        } else {
            Databind.MAPPER.writeValue(generator, value);
        }
    }

    /** A single value as text. Times are in UTC. */
    static String asText(Object value) {
        if (value instanceof LocalDateTime) {
            throw new IllegalArgumentException("The time " + value + " has no time zone. Pass an Instant.");
        }
        if (value instanceof OffsetDateTime || value instanceof ZonedDateTime) {
            return Instant.from((TemporalAccessor) value).toString();
        }
        return value.toString();
    }
}
