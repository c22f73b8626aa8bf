# frozen_string_literal: true

# A server on loopback whose every byte the test writes.
module RawServer
  def setup
    @listener = TCPServer.new("127.0.0.1", 0)
    @url = "http://127.0.0.1:#{@listener.addr[1]}"
    @requests = []
    @threads = []
  end

  def teardown
    @threads.each(&:kill).each(&:join)
    @listener.close
  end

  # Yields the socket and the connection's number for each request.
  def serve(listener = @listener, &script)
    @threads << Thread.new do
      (1..).each { |number| @threads << Thread.new(listener.accept) { |socket| converse(socket, number, script) } }
    rescue OpenSSL::SSL::SSLError
      retry
    end
  end

  def converse(socket, number, script)
    while (head = socket.gets("\r\n\r\n"))
      @requests << head
      script.call(socket, number)
    end
  rescue IOError, SystemCallError, OpenSSL::SSL::SSLError
    nil
  ensure
    socket.close
  end

  def ok(body, headers = "") = "HTTP/1.1 200 OK\r\n#{headers}Content-Length: #{body.bytesize}\r\n\r\n".b << body

  def serve_tls
    key = OpenSSL::PKey::EC.generate("prime256v1")
    certificate = OpenSSL::X509::Certificate.new
    certificate.subject = certificate.issuer = OpenSSL::X509::Name.parse("/CN=127.0.0.1")
    certificate.not_before = Time.now - 60
    certificate.not_after = Time.now + 3600
    certificate.public_key = key
    context = OpenSSL::SSL::SSLContext.new.add_certificate(certificate.sign(key, "SHA256"), key)
    serve(OpenSSL::SSL::SSLServer.new(@listener, context)) { |socket, number| socket.write(ok(%({"id":"#{number}"}))) }
    @url = @url.sub("http", "https")
    certificate
  end
end
