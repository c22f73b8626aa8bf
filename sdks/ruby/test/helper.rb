# frozen_string_literal: true

require "minitest/autorun"
require "pushizo"

# Clients that talk to nothing but the test's own transport or server.
module Clients
  def client(**options)
    Pushizo::Client.new(api_key: "hs_test_secret", app_id: "app_1", base_url: "http://127.0.0.1:1", **options)
  end

  def answer(json = {}) = Pushizo::Response.new(status: 200, headers: {}, body: JSON.generate(json))

  # The request that the block makes.
  def sent
    requests = []
    yield client(transport: ->(request) { answer.tap { requests << request } })
    assert_equal 1, requests.size
    requests.first
  end
end
