# frozen_string_literal: true

module Pushizo
  # A value that a forked child makes anew. The parent's is dropped untouched: closing its TLS connections in the
  # child would end them for the parent too.
  class PerProcess
    def initialize(&make)
      @make = make
      @lock = Mutex.new
      @pid = @value = nil
    end

    def value
      pid = Process.pid
      @lock.synchronize { renew(pid) } unless @pid == pid
      @value
    end

    private

    def renew(pid)
      @value = @make.call unless @pid == pid
      @pid = pid
    end
  end
end
