# frozen_string_literal: true

require "pathname"
require "tmpdir"
require_relative "helper"

class ClientTest < Minitest::Test
  include Clients

  def test_a_body_is_keywords_a_hash_or_both_and_is_left_unchanged
    given = { "name" => "old", labels: [:sale] }.freeze
    request = sent { |hs| hs.campaigns.update("cmp_1", given, name: "new", template_id: nil) }
    assert_equal '{"name":"new","labels":["sale"],"template_id":null}', request.body
  end

  def test_a_key_in_a_hash_with_string_keys_suppresses_the_automatic_one
    request = sent { |hs| hs.users.upsert("idempotency_key" => "signup-7") }
    assert_equal "signup-7", request.idempotency_key
    refute request.headers.key?("idempotency-key")
  end

  def test_text_in_any_encoding_is_sent_as_utf8
    ["ş".b, "ş".encode("ISO-8859-9"), "ş".encode("UTF-16LE")].each do |name|
      assert_equal '{"name":"ş"}', sent { |hs| hs.apps.update(name:) }.body
    end
  end

  def test_what_json_cannot_hold_is_refused
    circle = [].tap { |list| list << list }
    [Object.new, Float::NAN, "\xFF", 1..2, circle].each do |value|
      assert_raises(ArgumentError) { client.users.upsert(tags: { value: }) }
    end
  end

  def test_a_misspelt_option_is_named
    assert_match "timout", assert_raises(ArgumentError) { client.apps.get(request_options: { timout: 1 }) }.message
    assert_match "on_retri", assert_raises(ArgumentError) { client(hooks: { on_retri: proc {} }) }.message
  end

  def test_a_model_gives_times_models_and_unknown_fields
    json = { "created_at" => "2027-01-04T09:30:00.000Z", "counts" => { "sent" => 2 }, "brand_new" => [1] }
    message = client(transport: ->(_) { answer(json) }).notifications.get("msg_1")
    assert_equal Time.utc(2027, 1, 4, 9, 30), message.created_at
    assert_equal [2, 1], [message.counts.sent, message.dig(:brand_new, 0)]
    assert((message in { counts: { sent: 2 }, completed_at: nil }))
    assert_equal message, Marshal.load(Marshal.dump(message))
    assert_equal JSON.generate([json]), JSON.generate([message])
  end

  def test_a_walk_fetches_nothing_until_it_is_read_and_can_be_read_twice
    fetched = 0
    transport = ->(_) { answer(data: [{ id: "a" }], has_more: true, next_cursor: "c#{fetched += 1}") }
    users = client(transport:).users.list_all
    assert_equal 0, fetched
    2.times { assert_equal %w[a a], users.lazy.map(&:id).first(2) }
    assert_equal 4, fetched
  end

  def test_a_path_is_uploaded_only_as_a_pathname
    Dir.mktmpdir do |folder|
      file = Pathname(folder).join('ş "1".csv').tap { |path| path.binwrite("a\r\n\xFF") }
      body = sent { |hs| hs.imports.create(type: :csv_users, file:) }.body
      assert_includes body, %(filename="ş %221%22.csv"\r\nContent-Type: text/csv\r\n\r\na\r\n\xFF\r\n--).b
      assert_raises(ArgumentError) { client.imports.create(type: :csv_users, file: file.to_s) }
    end
  end

  def test_a_refused_retry_does_not_hide_an_attempt_that_arrived
    sent = [true, false]
    hs = client(transport: ->(_) { raise Pushizo::NetworkError.new(maybe_sent: sent.shift) }, max_retries: 1)
    assert_predicate assert_raises(Pushizo::NetworkError) { hs.users.upsert }, :maybe_sent?
  end

  def test_a_hook_that_raises_does_not_fail_the_call
    hs = client(transport: ->(_) { answer(id: "app_1") }, hooks: { on_response: ->(*) { raise "broken" } })
    assert_output(nil, /on_response.*broken/) { assert_equal "app_1", hs.apps.get.id }
  end

  def test_a_raw_request_to_a_known_path_gets_a_key
    assert(sent { |hs| hs.request(:post, "/v1/notifications", body: {}) }.idempotency_key)
    assert_equal "127.0.0.1", sent { |hs| hs.request(:get, "//v1/apps") }.uri.host
  end

  def test_killed_threads_give_their_places_back
    entered = Queue.new
    hs = client(transport: ->(request) { request.http_method == "GET" ? answer : entered.push(1) && sleep })
    100.times { Thread.new { hs.users.upsert }.tap { Timeout.timeout(30) { entered.pop } }.kill.join }
    assert Timeout.timeout(30) { hs.apps.get }
  end
end
