# frozen_string_literal: true

module Pushizo
  module Pacing
    # After a 429, pauses for the hint, resumes at half the rate that was getting through, and then speeds up.
    class Brake
      LEAST_MEASURED_RATE = 10.0
      SLOWEST_RATE = 0.5
      DOUBLING = 4.0
      CATCH_UP = 0.02

      def initialize
        @rate = Float::INFINITY
        @applied_at = @resumes_at = @next_at = @accepted_at = -Float::INFINITY
        @accepted = 0.0 # Fades by 1/e each second, which makes it the recent rate.
      end

      def delay(now) = @next_at - now

      def take(now)
        @next_at = [@next_at, now - CATCH_UP].max + (1 / allowed_rate(now)) if @rate.finite?
      end

      def accept(now)
        @accepted = accepted_rate(now) + 1
        @accepted_at = now
      end

      def reject(pause, started_at, now)
        # Requests that were already on the wire at the last cut tell nothing new about the rate.
        if started_at > @applied_at
          measured = [accepted_rate(now), LEAST_MEASURED_RATE].max
          @rate = [[allowed_rate(now), measured].min / 2, SLOWEST_RATE].max
          @applied_at = now
        end
        @resumes_at = [@resumes_at, now + pause].max
        @next_at = [@next_at, @resumes_at].max
      end

      private

      def allowed_rate(now) = @rate * (2.0**([now - @resumes_at, 0.0].max / DOUBLING))
      def accepted_rate(now) = @accepted * Math.exp(@accepted_at - now)
    end
  end
end
