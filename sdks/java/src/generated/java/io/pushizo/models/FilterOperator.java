// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import com.fasterxml.jackson.annotation.JsonCreator;
import io.pushizo.StringEnum;

/**
 * How a condition compares. A missing value satisfies only {@code neq}, {@code not_in}, {@code not_exists} and
 * {@code not_within_days}.
 */
public final class FilterOperator extends StringEnum {
    private static final Known<FilterOperator> KNOWN = new Known<>(FilterOperator::new);

    public static final FilterOperator EQ = KNOWN.add("eq");
    public static final FilterOperator NEQ = KNOWN.add("neq");
    public static final FilterOperator IN = KNOWN.add("in");
    public static final FilterOperator NOT_IN = KNOWN.add("not_in");
    public static final FilterOperator CONTAINS = KNOWN.add("contains");
    public static final FilterOperator STARTS_WITH = KNOWN.add("starts_with");
    public static final FilterOperator GT = KNOWN.add("gt");
    public static final FilterOperator GTE = KNOWN.add("gte");
    public static final FilterOperator LT = KNOWN.add("lt");
    public static final FilterOperator LTE = KNOWN.add("lte");
    public static final FilterOperator EXISTS = KNOWN.add("exists");
    public static final FilterOperator NOT_EXISTS = KNOWN.add("not_exists");
    public static final FilterOperator WITHIN_DAYS = KNOWN.add("within_days");
    public static final FilterOperator NOT_WITHIN_DAYS = KNOWN.add("not_within_days");

    private FilterOperator(String value) {
        super(value);
    }

    /** The constant with this wire value, or a value that is newer than this release. */
    @JsonCreator
    public static FilterOperator of(String value) {
        return KNOWN.of(value);
    }
}
