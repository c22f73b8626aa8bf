// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.resources;

import io.pushizo.PagedIterable;
import io.pushizo.RequestOptions;
import io.pushizo.internal.Caller;
import io.pushizo.internal.Operations;
import io.pushizo.models.Export;
import io.pushizo.models.ExportInput;
import io.pushizo.models.ExportPage;
import io.pushizo.params.ExportsListParams;

/** An app's data as CSV files. */
public final class ExportsResource {
    private final Caller caller;

    ExportsResource(Caller caller) {
        this.caller = caller;
    }

    /**
     * List exports.
     *
     * <p>Lists the app's exports.
     */
    public ExportPage list() {
        return list(ExportsListParams.builder().build(), RequestOptions.none());
    }

    /**
     * List exports.
     *
     * <p>Lists the app's exports.
     */
    public ExportPage list(ExportsListParams params) {
        return list(params, RequestOptions.none());
    }

    /**
     * List exports.
     *
     * <p>Lists the app's exports.
     */
    public ExportPage list(ExportsListParams params, RequestOptions options) {
        return caller.prepare(Operations.EXPORTS_LIST, options).query(params).fetch(ExportPage.SHAPE);
    }

    /** List exports, item by item, fetching each page when it is reached. */
    public PagedIterable<Export> listAll() {
        return listAll(ExportsListParams.builder().build(), RequestOptions.none());
    }

    /** List exports, item by item, fetching each page when it is reached. */
    public PagedIterable<Export> listAll(ExportsListParams params) {
        return listAll(params, RequestOptions.none());
    }

    /** List exports, item by item, fetching each page when it is reached. */
    public PagedIterable<Export> listAll(ExportsListParams params, RequestOptions options) {
        return caller.prepare(Operations.EXPORTS_LIST, options)
                .query(params)
                .walk(ExportPage.SHAPE, ExportPage::getData);
    }

    /**
     * Start an export.
     *
     * <p>The file is made in the background. Get the export until it has a {@code download_url}.
     */
    public Export create(ExportInput body) {
        return create(body, RequestOptions.none());
    }

    /**
     * Start an export.
     *
     * <p>The file is made in the background. Get the export until it has a {@code download_url}.
     */
    public Export create(ExportInput body, RequestOptions options) {
        return caller.prepare(Operations.EXPORTS_CREATE, options).body(body).fetch(Export.SHAPE);
    }

    /**
     * Get an export.
     *
     * <p>Gives the progress of an export and, once it is completed, its link.
     */
    public Export get(String exportId) {
        return get(exportId, RequestOptions.none());
    }

    /**
     * Get an export.
     *
     * <p>Gives the progress of an export and, once it is completed, its link.
     *
     * @param exportId The export.
     */
    public Export get(String exportId, RequestOptions options) {
        return caller.prepare(Operations.EXPORTS_GET, options).path(exportId).fetch(Export.SHAPE);
    }
}
