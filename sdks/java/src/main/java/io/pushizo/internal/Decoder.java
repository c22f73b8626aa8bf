package io.pushizo.internal;

import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Reads the value at which a parser stands, without reflection. Lists and maps come out unmodifiable. */
@FunctionalInterface
public interface Decoder<T> {
    Decoder<String> STRING = parser -> expect(parser, JsonToken.VALUE_STRING).getText();
    Decoder<Boolean> BOOLEAN = JsonParser::getBooleanValue;
    Decoder<Integer> INTEGER = JsonParser::getIntValue;
    Decoder<Long> LONG = JsonParser::getLongValue;
    Decoder<Double> DOUBLE = JsonParser::getDoubleValue;
    Decoder<Instant> INSTANT = parser -> Times.read(expect(parser, JsonToken.VALUE_STRING));
    Decoder<Object> OBJECT = Decoder::readAny;

    T read(JsonParser parser) throws IOException;

    default T readNullable(JsonParser parser) throws IOException {
        return parser.currentToken() == JsonToken.VALUE_NULL ? null : read(parser);
    }

    /** Gives this type to a value that was read without one. */
    default T convert(Object value) {
        return Json.read(Json.write(value), this::readNullable);
    }

    static <T> Decoder<T> text(Function<String, T> constructor) {
        return parser -> constructor.apply(STRING.read(parser));
    }

    static <T> Decoder<List<T>> list(Decoder<T> item) {
        return parser -> {
            expect(parser, JsonToken.START_ARRAY);
            List<T> items = new ArrayList<>();
            while (parser.nextToken() != JsonToken.END_ARRAY) {
                items.add(item.readNullable(parser));
            }
            return Collections.unmodifiableList(items);
        };
    }

    static <T> Decoder<Map<String, T>> map(Decoder<T> value) {
        return parser -> {
            expect(parser, JsonToken.START_OBJECT);
            Map<String, T> entries = new LinkedHashMap<>();
            for (String key = parser.nextFieldName(); key != null; key = parser.nextFieldName()) {
                parser.nextToken();
                entries.put(key, value.readNullable(parser));
            }
            return Collections.unmodifiableMap(entries);
        };
    }

    static JsonParser expect(JsonParser parser, JsonToken token) throws JsonParseException {
        if (parser.currentToken() != token) {
            String place = parser.getParsingContext().pathAsPointer().toString();
            throw new JsonParseException(
                    parser, "Expected " + token + " at \"" + place + "\", but found " + parser.currentToken());
        }
        return parser;
    }

    private static Object readAny(JsonParser parser) throws IOException {
        return switch (parser.currentToken()) {
            case START_OBJECT -> map(OBJECT).read(parser);
            case START_ARRAY -> list(OBJECT).read(parser);
            case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> parser.getNumberValue();
            case VALUE_TRUE, VALUE_FALSE -> parser.getBooleanValue();
            default -> STRING.readNullable(parser);
        };
    }
}
