# frozen_string_literal: true

module Pushizo
  # Sends requests through Net::HTTP, on connections that it keeps open. It is safe across threads and forks.
  class NetHttpTransport
    # Under the 5 s after which many servers close an idle connection, which could cross with a request.
    IDLE_SECONDS = 4
    # Not Timeout::Error itself: that is the caller's `Timeout.timeout`, which must end the call.
    TIMEOUTS = [Net::OpenTimeout, Net::ReadTimeout, Net::WriteTimeout].freeze
    FAILURES = [
      IOError, SystemCallError, SocketError, OpenSSL::SSL::SSLError, Zlib::Error, Net::ProtocolError,
      Net::HTTPBadResponse, Net::HTTPHeaderSyntaxError
    ].freeze
    private_constant :IDLE_SECONDS, :TIMEOUTS, :FAILURES

    # @param proxy [String, URI, nil] The default is what `https_proxy` and `no_proxy` say.
    # @yieldparam http [Net::HTTP] Each new connection before it opens, to set such things as `ca_file`.
    def initialize(proxy: nil, &configure)
      @proxy = proxy && URI(proxy)
      @configure = configure
      @lock = Mutex.new
      @idle = PerProcess.new { Hash.new { |pools, origin| pools[origin] = [] } }
    end

    # @param request [Request]
    # @return [Response]
    # @raise [NetworkError]
    def call(request)
      answer = with_connection(request.base_url) { |connection| exchange(connection, request) }
      headers = answer.to_hash.transform_values! { |values| values.size == 1 ? values.first : values.join(", ") }
      Response.new(status: answer.code.to_i, headers:, body: answer.body)
    end

    # Closes the idle connections. A later call opens a new one.
    def close
      @lock.synchronize { @idle.value.values.flat_map { |pool| pool.shift(pool.size) } }.each(&:close)
      nil
    end

    def inspect = "#<#{self.class}>"

    private

    def with_connection(url)
      pool = nil
      connection = @lock.synchronize { (pool = @idle.value[url.origin]).pop } || connect(url)
      answer = yield connection
    ensure
      # After a failure or an interrupt, a late answer could be taken for the next request's.
      answer ? @lock.synchronize { pool.push(connection) } : connection&.close
    end

    def connect(url)
      connection = Net::HTTP.new(url.hostname, url.port, *proxy_arguments(@proxy || url.find_proxy)).extend(Connection)
      connection.use_ssl = url.scheme == "https"
      connection.keep_alive_timeout = IDLE_SECONDS
      @configure&.call(connection)
      connection
    end

    def proxy_arguments(proxy)
      return [nil] unless proxy

      login = [proxy.user, proxy.password].map { |part| part && URI.decode_www_form_component(part.gsub("+", "%2B")) }
      [proxy.hostname, proxy.port, *login]
    end

    def exchange(connection, request)
      connection.exchange(WireRequest.new(request), request.timeout.to_f)
    rescue *TIMEOUTS
      # The cause holds the socket, which would keep the error from being marshalled.
      raise TimeoutError.new("The request timed out after #{request.timeout} s.", maybe_sent: connection.maybe_sent?),
            cause: nil
    rescue *FAILURES => e
      raise NetworkError.new("The connection failed: #{e.class}: #{e.message}", maybe_sent: connection.maybe_sent?)
    end
  end
end
