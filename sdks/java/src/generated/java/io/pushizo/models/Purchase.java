// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.util.Map;

/** Something that a user bought. */
public final class Purchase extends Model {
    /** For the SDK's own use. */
    public static final Shape<Purchase> SHAPE = new Shape<>(Purchase::new, shape -> shape
            .field("sku", Decoder.STRING)
            .field("amount", Decoder.DOUBLE)
            .field("iso", Decoder.STRING)
            .field("count", Decoder.LONG));

    private Purchase(Fields fields) {
        super(fields);
    }

    public static Builder builder() {
        return new Builder(Map.of());
    }

    public Builder toBuilder() {
        return new Builder(toMap());
    }

    public String getSku() {
        return get("sku");
    }

    public Double getAmount() {
        return get("amount");
    }

    public String getIso() {
        return get("iso");
    }

    public Long getCount() {
        return get("count");
    }

    public static final class Builder extends Model.Builder<Purchase, Builder> {
        private Builder(Map<String, Object> start) {
            super(SHAPE, start);
        }

        /** Your id for the product. Required. */
        public Builder sku(String sku) {
            return set("sku", sku);
        }

        /** The price. Required. */
        public Builder amount(Double amount) {
            return set("amount", amount);
        }

        /** The ISO 4217 currency code. */
        public Builder iso(String iso) {
            return set("iso", iso);
        }

        /** How many were bought. Left out, it is 1. */
        public Builder count(Long count) {
            return set("count", count);
        }
    }
}
