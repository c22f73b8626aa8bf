package io.pushizo.internal;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.BeanProperty;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.deser.ContextualDeserializer;
import com.fasterxml.jackson.databind.module.SimpleModule;
import java.io.IOException;
import java.time.temporal.TemporalAccessor;

/** The bridge to Jackson's data binding: users' objects in our requests, and our models in users' mappers. */
public final class Databind {
    static final ObjectMapper MAPPER = new ObjectMapper()
            .registerModule(new SimpleModule().addSerializer(TemporalAccessor.class, new WireSerializer()));

    private Databind() {}

    /** Writes a model or a time as the SDK would. */
    public static final class WireSerializer extends JsonSerializer<Object> {
        @Override
        public void serialize(Object value, JsonGenerator generator, SerializerProvider provider) throws IOException {
            Json.write(value, generator);
        }
    }

    /** Reads a model as the SDK would. */
    public static final class ModelDeserializer extends JsonDeserializer<Object> implements ContextualDeserializer {
        private Shape<?> shape;

        @Override
        public JsonDeserializer<?> createContextual(DeserializationContext context, BeanProperty property) {
            Class<?> type = context.getContextualType().getRawClass();
            ModelDeserializer typed = new ModelDeserializer();
            try {
                typed.shape = (Shape<?>) type.getField("SHAPE").get(null);
            } catch (ReflectiveOperationException notGenerated) {
                throw new IllegalArgumentException(type + " is not a model of the API.", notGenerated);
            }
            return typed;
        }

        @Override
        public Object deserialize(JsonParser parser, DeserializationContext context) throws IOException {
            return shape.read(parser);
        }
    }
}
