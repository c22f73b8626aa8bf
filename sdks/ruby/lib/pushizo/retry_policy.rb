# frozen_string_literal: true

module Pushizo
  # Whether to try again, and when.
  module RetryPolicy
    FIRST_BACKOFF = 0.25
    LONGEST_BACKOFF = 8.0
    LONGEST_HINT = 60.0

    class << self
      def retryable?(error, repeatable:)
        case error
        when RateLimitError, IdempotencyInProgressError then true
        when NetworkError then repeatable || !error.maybe_sent?
        when ServerError, InvalidResponseError then repeatable
        else false
        end
      end

      # The seconds that the server asks to wait.
      def hint(response)
        retry_after = response.headers["retry-after"]
        # On other answers than a 429, the reset time says when the bucket is full, which is no reason to wait.
        reset = response.headers["x-ratelimit-reset"] if response.status == 429
        seconds(retry_after) || seconds_until(retry_after) || seconds(reset)
      end

      # The wait after attempt number `attempt`, or nil if it would be too long. `chance` is from 0 to 1.
      def delay(attempt, hint, chance)
        return if hint && hint > LONGEST_HINT

        backoff = [FIRST_BACKOFF * (2.0**(attempt - 1)), LONGEST_BACKOFF].min
        hint.to_f + (backoff * (1 + chance) / 2)
      end

      # How long an answer asks every call to hold off, if it does.
      def pause(response)
        return unless response.status == 429 && response.error_code != ErrorCode::QUOTA_EXCEEDED

        seconds = hint(response).to_f
        seconds if seconds <= LONGEST_HINT
      end

      private

      def seconds(text) = (text.to_f if text&.match?(/\A\d+(\.\d+)?\z/))

      def seconds_until(date)
        date && [Time.httpdate(date) - Time.now, 0.0].max
      rescue ArgumentError
        nil
      end
    end
  end
end
