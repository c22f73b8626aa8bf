# frozen_string_literal: true

module Pushizo
  # Makes the calls of one client's resources.
  class Requester
    WATCHED = :pushizo_watched_responses

    def initialize(settings, transport, pacing)
      @settings = settings
      @transport = transport
      @gate = PerProcess.new { Pacing::Gate.new(pacing) }
    end

    def call(operation, csv: false, **arguments)
      request = Request.new(@settings, operation, **arguments)
      result, response = Call.new(@settings, operation, request, csv).run(@gate.value, @transport)
      Thread.current[WATCHED]&.replace([response.with(data: result)])
      result
    end

    # Each enumeration starts again from the first page.
    def walk(operation, **arguments, &block)
      items = Enumerator.new { |out| each_page(operation, arguments) { |page| page.data.each { |item| out << item } } }
      items.each(&block) if block
      items
    end

    def watch
      outer = Thread.current[WATCHED]
      Thread.current[WATCHED] = responses = []
      yield
      responses.last or raise ArgumentError, "The block of `with_response` made no call."
    ensure
      Thread.current[WATCHED] = outer
    end

    private

    def each_page(operation, arguments)
      place = operation.cursor_in
      values = Encoder.plain(arguments[place])
      seen = Set[nil, "", values["cursor"]]
      # Not `loop`, which would take a StopIteration from the caller's block for the end of the list.
      while values
        page = call(operation, **arguments, place => values)
        yield page
        values = page.has_more && values.merge("cursor" => new_cursor(operation, page, seen))
      end
    end

    def new_cursor(operation, page, seen)
      return page.next_cursor if seen.add?(page.next_cursor)

      raise Error, "#{operation.id} has more pages, but its cursor is missing or repeats: #{page.next_cursor.inspect}."
    end
  end
end
