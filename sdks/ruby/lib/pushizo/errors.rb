# frozen_string_literal: true

# What a call or a webhook can fail with.
module Pushizo
  # A call failed. There is a subclass for each kind of failure.
  class Error < StandardError
    # The HTTP status, or 0 if there was no answer.
    attr_reader :status
    # One of {ErrorCode}, or `HTTP_<status>` if the answer had no error envelope.
    attr_reader :code
    # The answer as it came.
    attr_reader :body
    # The seconds that the server asked to wait.
    attr_reader :retry_after
    # Repeat the call with this key, and it takes effect at most once.
    attr_reader :idempotency_key
    attr_reader :details, :request_id, :doc_url

    # The error of the right class for an answer.
    def self.from(response)
      kind = ERRORS_BY_CODE[response.error_code] || ERRORS_BY_STATUS[response.status] ||
             ERRORS_BY_HUNDRED.fetch(response.status / 100, Error)
      kind.new(response.error_text("message"), response:)
    end

    def initialize(message = nil, response: nil)
      super(message || default_message)
      @status = 0
      @retryable = false
      read(response) if response
    end

    # Whether the same call, with {#idempotency_key} if there is one, is safe to repeat and may then succeed.
    def retryable? = @retryable

    def to_s
      facts = { status: status.nonzero?, code:, request: request_id, key: idempotency_key }.compact
      facts.empty? ? super : "#{super} (#{facts.map { |fact| fact.join(" ") }.join(", ")})"
    end

    # @api private
    def conclude(idempotency_key:, retryable:)
      @idempotency_key = idempotency_key
      @retryable = retryable
      self
    end

    private

    def default_message = "The server answered with an error."

    def read(response)
      @status = response.status
      @code = response.error_code || "HTTP_#{response.status}"
      @body = response.body
      @details = response.error_envelope["details"]
      @request_id = response.error_text("request_id") || response.request_id
      @doc_url = response.error_text("doc_url")
      @retry_after = RetryPolicy.hint(response)
    end
  end

  # 400 or 422.
  class InvalidRequestError < Error; end
  # 401.
  class AuthenticationError < Error; end
  # 403.
  class PermissionDeniedError < Error; end
  # 404.
  class NotFoundError < Error; end
  # 409.
  class ConflictError < Error; end
  # 429, for too many requests.
  class RateLimitError < Error; end
  # 429, for a quota of the plan that is spent. Waiting does not help.
  class QuotaExceededError < Error; end
  # 5xx.
  class ServerError < Error; end

  # The first request with this key is still running.
  class IdempotencyInProgressError < Error
    def to_s = "#{super} Resume with the same idempotency key."
  end

  # A 2xx whose body cannot be read, such as a proxy's page.
  class InvalidResponseError < Error
    private

    def default_message = "The server answered with a body that cannot be read."
  end

  # No whole answer arrived.
  class NetworkError < Error
    def initialize(message = nil, maybe_sent: true)
      super(message)
      @code = "NETWORK"
      @maybe_sent = maybe_sent
    end

    # False if no attempt of the call can have had an effect.
    def maybe_sent? = @maybe_sent

    # @api private
    def maybe_sent! = @maybe_sent = true

    private

    def default_message = "The connection failed."
  end

  # An attempt ran out of time.
  class TimeoutError < NetworkError
    private

    def default_message = "The request timed out."
  end

  # A webhook was refused.
  class WebhookSignatureError < StandardError
    # The {Webhook::Result#reason}, or "malformed_body".
    attr_reader :reason

    def initialize(reason)
      super("The webhook was refused: #{reason}.")
      @reason = reason
    end
  end

  ERRORS_BY_CODE = {
    ErrorCode::IDEMPOTENCY_IN_PROGRESS => IdempotencyInProgressError, ErrorCode::QUOTA_EXCEEDED => QuotaExceededError
  }.freeze
  ERRORS_BY_STATUS = {
    400 => InvalidRequestError, 401 => AuthenticationError, 403 => PermissionDeniedError, 404 => NotFoundError,
    409 => ConflictError, 422 => InvalidRequestError, 429 => RateLimitError
  }.freeze
  ERRORS_BY_HUNDRED = { 2 => InvalidResponseError, 5 => ServerError }.freeze
  private_constant :ERRORS_BY_CODE, :ERRORS_BY_STATUS, :ERRORS_BY_HUNDRED
end
