// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.resources;

import io.pushizo.FileUpload;
import io.pushizo.PagedIterable;
import io.pushizo.RequestOptions;
import io.pushizo.internal.Caller;
import io.pushizo.internal.Operations;
import io.pushizo.models.Import;
import io.pushizo.models.ImportPage;
import io.pushizo.models.ImportType;
import io.pushizo.params.ImportsListParams;

/** Users and subscriptions loaded from a CSV file. */
public final class ImportsResource {
    private final Caller caller;

    ImportsResource(Caller caller) {
        this.caller = caller;
    }

    /**
     * List imports.
     *
     * <p>Lists the app's imports.
     */
    public ImportPage list() {
        return list(ImportsListParams.builder().build(), RequestOptions.none());
    }

    /**
     * List imports.
     *
     * <p>Lists the app's imports.
     */
    public ImportPage list(ImportsListParams params) {
        return list(params, RequestOptions.none());
    }

    /**
     * List imports.
     *
     * <p>Lists the app's imports.
     */
    public ImportPage list(ImportsListParams params, RequestOptions options) {
        return caller.prepare(Operations.IMPORTS_LIST, options).query(params).fetch(ImportPage.SHAPE);
    }

    /** List imports, item by item, fetching each page when it is reached. */
    public PagedIterable<Import> listAll() {
        return listAll(ImportsListParams.builder().build(), RequestOptions.none());
    }

    /** List imports, item by item, fetching each page when it is reached. */
    public PagedIterable<Import> listAll(ImportsListParams params) {
        return listAll(params, RequestOptions.none());
    }

    /** List imports, item by item, fetching each page when it is reached. */
    public PagedIterable<Import> listAll(ImportsListParams params, RequestOptions options) {
        return caller.prepare(Operations.IMPORTS_LIST, options)
                .query(params)
                .walk(ImportPage.SHAPE, ImportPage::getData);
    }

    /**
     * Import a CSV file.
     *
     * <p>The rows are loaded in the background. A bad row goes into the error report, and the good rows are kept.
     */
    public Import create(ImportType type, FileUpload file) {
        return create(type, file, RequestOptions.none());
    }

    /**
     * Import a CSV file.
     *
     * <p>The rows are loaded in the background. A bad row goes into the error report, and the good rows are kept.
     *
     * @param type {@code csv_users} is your own list of users; {@code onesignal_players} is OneSignal's
     * subscription export.
     * @param file A CSV file with a header row, of at most 50 MB. It may be gzipped.
     */
    public Import create(ImportType type, FileUpload file, RequestOptions options) {
        return caller.prepare(Operations.IMPORTS_CREATE, options)
                .part("type", type)
                .part("file", file)
                .fetch(Import.SHAPE);
    }

    /**
     * Get an import.
     *
     * <p>Gives the progress of an import.
     */
    public Import get(String importId) {
        return get(importId, RequestOptions.none());
    }

    /**
     * Get an import.
     *
     * <p>Gives the progress of an import.
     *
     * @param importId The import.
     */
    public Import get(String importId, RequestOptions options) {
        return caller.prepare(Operations.IMPORTS_GET, options).path(importId).fetch(Import.SHAPE);
    }
}
