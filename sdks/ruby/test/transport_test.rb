# frozen_string_literal: true

require "webmock"
require_relative "helper"
require_relative "raw_server"

# What Net::HTTP gets wrong by itself, on real sockets.
class TransportTest < Minitest::Test
  include Clients
  include RawServer

  def hs(**options) = @hs ||= client(base_url: @url, max_retries: 0, **options)

  def test_a_delete_is_not_resent
    serve { |socket, _| socket.close }
    assert_predicate assert_raises(Pushizo::NetworkError) { hs.segments.delete("seg_1") }, :maybe_sent?
    assert_equal 1, @requests.size
  end

  def test_the_timeout_covers_trickling_headers
    serve { |socket| "HTTP/1.1 200 OK\r\nX: #{"x" * 600}".each_char { |byte| socket.write(byte) && sleep(0.05) } }
    error = assert_raises(Pushizo::TimeoutError) { hs(timeout: 0.3).apps.get }
    assert_equal error.message, Marshal.load(Marshal.dump(error)).message
  end

  def test_an_answer_cut_at_any_byte_is_an_error
    whole = ok(Zlib.gzip('{"id":"app_1"}'), "Content-Encoding: gzip\r\n")
    serve { |socket, number| socket.tap { socket.write(whole[0, number]) }.close }
    (whole.size - 1).times { assert_raises(Pushizo::NetworkError) { hs.apps.get } }
    assert_equal "app_1", hs.apps.get.id
  end

  def test_a_body_may_end_with_the_connection
    serve { |socket| socket.tap { socket.write(%(HTTP/1.1 200 OK\r\n\r\n{"id":"app_1"})) }.close }
    2.times { assert_equal "app_1", hs.apps.get.id }
  end

  def test_a_408_on_an_idle_connection_is_not_the_next_answer
    sockets = Queue.new
    serve { |socket| sockets.push(socket) && socket.write(ok("{}")) }
    hs.apps.get
    sockets.pop.write("HTTP/1.1 408 Request Timeout\r\nContent-Length: 0\r\n\r\n")
    sleep 0.05
    assert_equal 200, hs.with_response { hs.apps.get }.status
  end

  def test_the_late_answer_to_a_cancelled_call_is_not_the_next_answer
    caller = Thread.current
    serve do |socket, number|
      caller.raise(Timeout::Error) || sleep(0.2) if number == 1
      socket.write(ok(%({"id":"#{number}"})))
    end
    assert_raises(Timeout::Error) { hs(max_retries: 3).apps.get }
    assert_equal "2", hs.apps.get.id
  end

  def test_a_proxy_gets_the_whole_url_and_its_login
    serve { |socket| socket.write(ok("{}")) }
    client(transport: Pushizo::NetHttpTransport.new(proxy: @url.sub("//", "//me:a%40b+@"))).apps.get
    assert_match %r{\AGET http://127.0.0.1:1/v1/apps/app_1 }, @requests.first
    assert_includes @requests.first, "Basic #{["me:a@b+"].pack("m0")}"
  end

  def test_an_unknown_certificate_is_refused_before_anything_is_sent
    serve_tls
    refute_predicate assert_raises(Pushizo::NetworkError) { hs.apps.get }, :maybe_sent?
    assert_empty @requests
  end

  def test_a_child_leaves_the_parents_tls_connection_alone
    store = OpenSSL::X509::Store.new.add_cert(serve_tls)
    transport = Pushizo::NetHttpTransport.new { |http| http.cert_store = store }
    assert_equal "1", hs(transport:).apps.get.id
    child = fork { exit!(hs.apps.get.id.tap { transport.close || GC.start } == "2") }
    assert_predicate Process.wait2(child).last, :success?
    assert_equal "1", hs.apps.get.id
  end

  def test_webmock_intercepts_calls_although_it_came_later
    WebMock.enable!
    WebMock::API.stub_request(:post, "#{@url}/v1/notifications").with(body: /"ttl":1/).to_return(body: '{"id":"msg_1"}')
    2.times { assert_equal "msg_1", hs(timeout: 5).notifications.create(ttl: 1).id }
  ensure
    WebMock.disable!
  end
end
