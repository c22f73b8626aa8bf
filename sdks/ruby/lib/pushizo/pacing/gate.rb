# frozen_string_literal: true

module Pushizo
  # Holds calls back rather than collecting 429s.
  module Pacing
    # Makes each attempt wait for its lane and for a connection.
    class Gate
      MAX_CONNECTIONS = 64
      # `Timeout.timeout` and `Thread#kill` can strike between any two steps, and a count left wrong would stay wrong.
      UNINTERRUPTED = { Object => :never }.freeze

      Ticket = Struct.new(:lane, :started_at, :response)

      def initialize(enabled)
        @lock = Mutex.new
        @changed = ConditionVariable.new
        @in_flight = 0
        @usual = Lane.new(1, enabled)
        @narrow = Hash.new { |lanes, (id, seconds)| lanes[[id, seconds]] = Lane.new(seconds, enabled) }
      end

      # Yields when a request may leave. The block returns the response.
      def pass(operation)
        ticket = Ticket.new(lane_of(operation))
        ticket.lane.turn.synchronize { @lock.synchronize { enter(ticket) } }
        ticket.response = yield
      ensure
        Thread.handle_interrupt(UNINTERRUPTED) { @lock.synchronize { leave(ticket) } if ticket&.started_at }
      end

      private

      def now = Process.clock_gettime(Process::CLOCK_MONOTONIC)

      # An operation with a limit of its own has a lane of its own, so that it never holds up the others.
      def lane_of(operation)
        operation.limit_seconds ? @lock.synchronize { @narrow[[operation.id, operation.limit_seconds]] } : @usual
      end

      def enter(ticket)
        lane = ticket.lane
        while (delay = lane.delay(time = now)) || @in_flight >= MAX_CONNECTIONS || lane.awaiting_first_answer?
          @changed.wait(@lock, delay)
        end
        Thread.handle_interrupt(UNINTERRUPTED) do
          @in_flight += 1
          lane.enter(ticket.started_at = time)
        end
      end

      def leave(ticket)
        @in_flight -= 1
        @changed.broadcast
        ticket.lane.leave(ticket.started_at, ticket.response, now)
      end
    end
  end
end
