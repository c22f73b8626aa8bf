# frozen_string_literal: true

module Pushizo
  # Extends a Net::HTTP to watch its socket, and so learn what it does not tell: when the whole attempt is out of time
  # (its own timeouts restart with each byte), whether anything was sent, and whether the answer was cut (it takes an
  # early end of headers or body for a whole answer). A subclass would slip past WebMock, which replaces the constant.
  module Connection
    # Reports each read and write of a socket.
    module Watched
      attr_writer :watcher

      def read_nonblock(length, buffer = nil, exception: true)
        @watcher.before_read
        super || @watcher.after_end
      end

      def write_nonblock(bytes, exception: true)
        @watcher.before_write
        super
      end
    end

    def maybe_sent? = @maybe_sent

    def exchange(request, seconds)
      @deadline = Process.clock_gettime(Process::CLOCK_MONOTONIC) + seconds
      @maybe_sent = @ended = false
      prepare(seconds)
      response = request(request) { raise EOFError, "the answer ended within its headers" if @ended }
      raise EOFError, "the answer ended within its body" if @ended && response.content_length

      # A body without a length ends with the connection.
      finish if @ended
      response
    end

    def close
      finish if started?
    end

    def before_read
      @socket.read_timeout = time_left(Net::ReadTimeout)
    end

    def before_write
      @socket.write_timeout = time_left(Net::WriteTimeout)
      @maybe_sent = true
      @ended = false
    end

    def after_end
      @ended = true
      nil
    end

    private

    def prepare(seconds)
      self.max_retries = 0 # Otherwise Net::HTTP resends a GET, PUT or DELETE by itself.
      self.open_timeout = self.read_timeout = self.write_timeout = seconds
      # An idle connection with something to read was closed by the server, perhaps with a 408 that answers nothing.
      close if @watched && (@watched.closed? || @watched.wait_readable(0))
      start unless started?
    end

    # Net::HTTP calls this after each time it connects.
    def on_connect
      super
      @socket.io.extend(Watched).watcher = self
      @watched = @socket.io.to_io
    end

    def time_left(error)
      left = @deadline - Process.clock_gettime(Process::CLOCK_MONOTONIC)
      left.positive? ? left : raise(error)
    end
  end
end
