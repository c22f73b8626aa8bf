# frozen_string_literal: true

module Pushizo
  # The Pushizo API. Make one client and share it: it is safe across threads and forks.
  #
  # @example
  #   hs = Pushizo::Client.new
  #   hs.notifications.create(target: { include_external_ids: ["user_42"] }, contents: { en: "Hello" })
  class Client
    include Resources::Readers

    # @param api_key [String] The default is PUSHIZO_API_KEY.
    # @param app_id [String] The app of calls that name none. The default is PUSHIZO_APP_ID.
    # @param base_url [String] The default is PUSHIZO_BASE_URL, or else the hosted service.
    # @param timeout [Numeric] Seconds for each attempt, the answer's body included.
    # @param max_retries [Integer] Attempts after the first.
    # @param auto_idempotency_key [Boolean] Give a key to each call that takes one and has none.
    # @param pacing [Boolean] Hold calls back to stay within the rate limit.
    # @param transport [#call] Sends a {Request}, as {NetHttpTransport} does. It stays yours to close.
    # @param user_agent [String] Added to the User-Agent header.
    # @param hooks [Hash{Symbol => #call}] `on_request`, `on_response` and `on_retry` watch each attempt.
    def initialize(api_key: nil, app_id: nil, base_url: nil, timeout: 30, max_retries: 3, auto_idempotency_key: true,
                   pacing: true, transport: nil, user_agent: nil, hooks: {})
      @settings = Settings.new(api_key:, app_id:, base_url:, timeout:, max_retries:, auto_idempotency_key:, user_agent:,
                               hooks:)
      @own_transport = transport ? nil : NetHttpTransport.new
      @requester = Requester.new(@settings, transport || @own_transport, pacing)
    end

    # Calls any path of the API, with the same retries and errors as the other methods.
    #
    # @return [Hash, Array, String] The parsed JSON, or CSV text.
    def request(http_method, path, query: nil, body: nil, request_options: nil)
      @requester.call(Operation.raw(http_method, path), query:, body: Encoder.plain(body), request_options:)
    end

    # The answer to the last call that the block makes, with that call's result as `data`.
    #
    # @return [Response]
    def with_response(&) = @requester.watch(&)

    # Closes the idle connections. A later call opens a new one.
    def close = @own_transport&.close

    def inspect = "#<#{self.class} base_url=#{@settings.base_url.to_s.inspect} app_id=#{@settings.app_id.inspect}>"
  end
end
