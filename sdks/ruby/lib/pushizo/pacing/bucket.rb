# frozen_string_literal: true

module Pushizo
  module Pacing
    # The client's copy of a token bucket on the server. Times are seconds on a steady clock.
    class Bucket
      # The refill of this much time is left unspent, to absorb jitter.
      RESERVE = 0.1
      # A 429 shows that others spend too. A deeper reserve lets each of them see the level fall before it is empty.
      SHARED_RESERVE = 0.7
      SHARED_FOR = 60.0

      def initialize(refill_seconds)
        @refill_seconds = refill_seconds
        @limit = 0
        @rate = @tokens = @updated_at = 0.0
        @shared_until = -Float::INFINITY
      end

      def delay(now)
        return 0.0 if @limit.zero?

        reserve = now < @shared_until ? SHARED_RESERVE : RESERVE
        (1 + (@rate * reserve).floor - tokens_at(now)) / @rate
      end

      def take(now)
        @tokens = tokens_at(now) - 1
        @updated_at = now
      end

      # A known bucket is only ever lowered: fewer tokens than the copy has means that someone else is spending too.
      def correct(told, in_flight, now)
        @tokens = told.limit == @limit ? [tokens_at(now), told.remaining.to_f].min : told.remaining - in_flight
        @limit = told.limit
        @rate = @limit.fdiv(@refill_seconds)
        @updated_at = now
      end

      def mark_shared(now)
        @shared_until = now + SHARED_FOR
      end

      private

      def tokens_at(now) = [@tokens + ((now - @updated_at) * @rate), @limit.to_f].min
    end
  end
end
