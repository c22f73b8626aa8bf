# frozen_string_literal: true

module Pushizo
  # The key's token bucket. `reset` is the seconds until it is full or, on a 429, until a retry can pass.
  RateLimit = Struct.new(:limit, :remaining, :reset)

  # An HTTP answer.
  class Response
    attr_reader :status
    # A Hash, with names in lower case.
    attr_reader :headers
    # The text as it came.
    attr_reader :body
    # What the method returned. Nil in a hook.
    attr_reader :data

    def initialize(status:, headers:, body:, data: nil)
      @status = status
      @headers = headers
      @body = String.new(body || "", encoding: Encoding::UTF_8)
      @data = data
    end

    def success? = status.between?(200, 299)
    def request_id = headers["x-request-id"]

    # Whether this is the stored answer to an earlier request with the same idempotency key.
    def replayed? = headers["idempotent-replayed"] == "true"

    def rate_limit
      limit = count("x-ratelimit-limit")
      remaining = count("x-ratelimit-remaining")
      reset = count("x-ratelimit-reset")
      RateLimit.new(limit, remaining, reset) if limit && remaining && reset
    end

    def inspect = "#<#{self.class} status=#{status} request_id=#{request_id.inspect}>"

    # @api private
    def with(body: @body, data: nil) = Response.new(status:, headers:, body:, data:)

    # @api private
    def error_envelope
      @error_envelope ||= Hash.try_convert(Hash.try_convert(Encoder.parse(body))&.[]("error")) || {}
    end

    # @api private
    def error_text(name) = String.try_convert(error_envelope[name])

    # @api private
    def error_code = error_text("code") || headers["x-hs-error-code"]

    private

    def count(name)
      text = headers[name]
      text.to_i if text&.match?(/\A\d+\z/)
    end
  end
end
