# frozen_string_literal: true

# Runs the example call of every method, from stdin. Under rbs/test/setup, that checks them against the signatures,
# except for a body's keywords, which the runtime checker also accepts as the Hash of the other overload.

require "pushizo"

called = Set.new
hooks = { on_request: ->(attempt) { called << attempt.operation } }
transport = ->(_) { Pushizo::Response.new(status: 200, headers: {}, body: '{"data":[],"has_more":false}') }
hs = Pushizo::Client.new(api_key: "key", app_id: "app_1", base_url: "http://127.0.0.1:1", transport:, hooks:)
snippets = $stdin.read.split("\n\n")
snippets.each { |snippet| binding.eval(snippet) } # rubocop:disable Security/Eval
abort "#{snippets.size} snippets called #{called.size} methods." unless called.size == snippets.size && called.any?

begin
  hs.users.list(limit: "5")
  abort "A wrong type was accepted, so the signatures are not being checked."
rescue RBS::Test::Tester::TypeError
  puts "#{called.size} snippets match the signatures."
end
