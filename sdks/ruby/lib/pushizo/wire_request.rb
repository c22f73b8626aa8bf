# frozen_string_literal: true

module Pushizo
  # A {Request} as Net::HTTP takes it.
  class WireRequest < Net::HTTPGenericRequest
    # Above this many bytes, copying the body costs more than a second write.
    SMALL_BODY = 16_384

    def initialize(request)
      verb = request.http_method
      super(verb, !request.body.nil?, verb != "HEAD", request.path, request.headers)
      self.body = request.body
      self.content_length = body.to_s.bytesize if body || verb.start_with?("P")
    end

    # Net::HTTP capitalises each header's name, and writes the head and the body as two packets. That costs about as
    # much as all the rest of this gem's work on a call.
    def exec(socket, version, target)
      return super if body && body.bytesize > SMALL_BODY

      head = +"#{method} #{target} HTTP/#{version}\r\n"
      each_header { |name, value| head << name << ": " << value << "\r\n" }
      socket.write("#{head}\r\n#{body}")
    end
  end
end
