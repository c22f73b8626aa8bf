# frozen_string_literal: true

require_relative "helper"

class PropertiesTest < Minitest::Test
  include Clients

  CHARACTERS = [*" ".."~", "\n", "\0", "ş", "İ", "🎉"].freeze

  def setup = @random = Random.new(1)
  def text = ["x", *CHARACTERS.sample(@random.rand(12), random: @random)].shuffle(random: @random).join

  def json(depth = 3)
    case @random.rand(depth.zero? ? 2 : 4)
    when 0 then text
    when 1 then [nil, true, false, 0, @random.rand(2**70), @random.rand].sample(random: @random)
    when 2 then Array.new(@random.rand(4)) { json(depth - 1) }
    else Array.new(@random.rand(4)) { [text, json(depth - 1)] }.to_h
    end
  end

  def test_any_id_is_one_path_segment
    300.times do
      id = text
      segment = sent { |hs| hs.segments.get(id) }.uri.path.delete_prefix("/v1/apps/app_1/segments/")
      assert_match(/\A[\w%*.-]+\z/, segment)
      assert_equal id, URI.decode_www_form_component(segment)
    end
  end

  def test_any_query_value_arrives
    300.times do
      q = text
      assert_equal [["q", q]], URI.decode_www_form(sent { |hs| hs.users.list(q:) }.uri.query)
    end
  end

  def test_any_json_arrives
    300.times do
      data = json
      assert_equal [data], JSON.parse(sent { |hs| hs.notifications.create(data:) }.body).fetch_values("data")
    end
  end

  def test_any_key_travels_in_exactly_one_place
    300.times do
      key = text
      request = sent { |hs| hs.users.upsert(idempotency_key: key) }
      places = [request.headers["idempotency-key"]&.strip, JSON.parse(request.body)["idempotency_key"]]
      assert_equal [key], places.compact
    end
  end

  def test_a_wait_is_the_hint_plus_a_bounded_backoff
    policy = Pushizo.const_get(:RetryPolicy)
    300.times do
      hint = @random.rand(60.0)
      assert_includes (hint + 0.125)..(hint + 8), policy.delay(@random.rand(1..2000), hint, @random.rand)
    end
  end

  def test_a_webhook_with_one_changed_bit_is_refused
    100.times do
      payload = text.b
      header = "t=9,v1=#{OpenSSL::HMAC.hexdigest("SHA256", "secret", "9.#{payload}")}"
      assert_predicate Pushizo::Webhook.verify_signature(payload, header, "secret", now: 9), :ok?
      index = @random.rand(payload.size)
      payload.setbyte(index, payload.getbyte(index) ^ (1 << @random.rand(8)))
      assert_equal "signature_mismatch", Pushizo::Webhook.verify_signature(payload, header, "secret", now: 9).reason
    end
  end
end
