# frozen_string_literal: true

module Pushizo
  module Pacing
    # Decides when the next of the calls that draw on one of the server's buckets may leave. It does no waiting.
    class Lane
      # The most requests on the wire before the first answer tells the limit.
      COLD_START_REQUESTS = 8

      # Held by the call at the head of the lane, so that the others sleep until their turn.
      attr_reader :turn

      def initialize(refill_seconds, enabled)
        @enabled = @cold = enabled
        @bucket = Bucket.new(refill_seconds)
        @brake = Brake.new
        @in_flight = 0
        @turn = Mutex.new
      end

      def awaiting_first_answer? = @cold && @in_flight >= COLD_START_REQUESTS

      # The seconds after which to ask again, or nil if a request may leave.
      def delay(now)
        seconds = [@bucket.delay(now), @brake.delay(now)].max
        seconds if seconds > 1e-6
      end

      def enter(now)
        @in_flight += 1
        @bucket.take(now)
        @brake.take(now)
      end

      def leave(started_at, response, now)
        @in_flight -= 1
        return unless @enabled && response

        @cold = false
        told = response.rate_limit
        @bucket.correct(told, @in_flight, now) if told&.limit&.positive?
        pause = RetryPolicy.pause(response)
        return @brake.accept(now) unless pause

        @brake.reject(pause, started_at, now)
        @bucket.mark_shared(now)
      end
    end
  end
end
