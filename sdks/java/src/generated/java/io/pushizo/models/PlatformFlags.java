// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.util.Map;

/** The platforms that an app uses. */
public final class PlatformFlags extends Model {
    /** For the SDK's own use. */
    public static final Shape<PlatformFlags> SHAPE = new Shape<>(PlatformFlags::new, shape -> shape
            .field("ios", Decoder.BOOLEAN)
            .field("android", Decoder.BOOLEAN)
            .field("web", Decoder.BOOLEAN)
            .field("email", Decoder.BOOLEAN)
            .field("sms", Decoder.BOOLEAN));

    private PlatformFlags(Fields fields) {
        super(fields);
    }

    public static Builder builder() {
        return new Builder(Map.of());
    }

    public Builder toBuilder() {
        return new Builder(toMap());
    }

    /** May be null. */
    public Boolean getIos() {
        return get("ios");
    }

    /** May be null. */
    public Boolean getAndroid() {
        return get("android");
    }

    /** May be null. */
    public Boolean getWeb() {
        return get("web");
    }

    /** May be null. */
    public Boolean getEmail() {
        return get("email");
    }

    /** May be null. */
    public Boolean getSms() {
        return get("sms");
    }

    public static final class Builder extends Model.Builder<PlatformFlags, Builder> {
        private Builder(Map<String, Object> start) {
            super(SHAPE, start);
        }

        public Builder ios(Boolean ios) {
            return set("ios", ios);
        }

        public Builder android(Boolean android) {
            return set("android", android);
        }

        public Builder web(Boolean web) {
            return set("web", web);
        }

        public Builder email(Boolean email) {
            return set("email", email);
        }

        public Builder sms(Boolean sms) {
            return set("sms", sms);
        }
    }
}
