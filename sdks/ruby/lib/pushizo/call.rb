# frozen_string_literal: true

module Pushizo
  # One try of a call, as hooks see it. `number` is 1 for the first.
  Attempt = Struct.new(:operation, :http_method, :path, :number, :idempotency_key)

  # One call, from its first attempt to its result.
  class Call
    def initialize(settings, operation, request, csv)
      @settings = settings
      @operation = operation
      @request = request
      @csv = csv
      @number = 0
    end

    # Returns the result and the response that it came from.
    def run(gate, transport)
      response = gate.pass(@operation) { attempt(transport) }
      notify(:on_response, response)
      [read(response), response]
    rescue Error => e
      delay = delay_after(e) or raise
      notify(:on_retry, e, delay)
      sleep(delay)
      retry
    end

    private

    def attempt(transport)
      @number += 1
      notify(:on_request)
      transport.call(@request)
    end

    def read(response)
      result = parse(response) if response.success?
      result or raise Error.from(response.with(body: @settings.redact(response.body)))
    end

    def parse(response)
      model = @operation.model
      return response.body if response.headers["content-type"]&.start_with?("text/csv")
      return if @csv

      json = response.body.empty? ? {} : Encoder.parse(response.body)
      return json unless model

      model.new(json) if json.is_a?(Hash)
    end

    def delay_after(error)
      key = @request.idempotency_key if @operation.keyed
      repeatable = !key.nil? || @operation.safe_to_repeat == true
      error.conclude(idempotency_key: key, retryable: RetryPolicy.retryable?(error, repeatable:))
      note_effect(error)
      RetryPolicy.delay(@number, error.retry_after, rand) if error.retryable? && @number <= @request.max_retries
    end

    # A retry that could not connect says nothing about the attempts before it.
    def note_effect(error)
      error.maybe_sent! if @maybe_done && error.is_a?(NetworkError)
      @maybe_done = true if error.is_a?(NetworkError) ? error.maybe_sent? : !error.is_a?(RateLimitError)
    end

    def notify(name, *details)
      hook = @settings.hooks[name] or return
      hook.call(Attempt.new(@operation.id, @request.http_method, @request.path, @number, @request.idempotency_key),
                *details)
    rescue StandardError => e
      # Raising here would hide whether the notification was sent.
      warn "pushizo: the hook #{name} failed: #{e.class}: #{e.message}"
    end
  end
end
