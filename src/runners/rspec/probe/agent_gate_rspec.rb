# Records the result of each example. RUBYOPT loads this file into every Ruby process. SPEC_OPTS loads it into RSpec,
# for a command that has replaced RUBYOPT. It must parse on any Ruby from 2.1 on, so it has no `&.`.
#
# No method of ours stays on the stack while examples run or files load, because RSpec would print it in backtraces.
require_relative 'agent_gate_record'
require_relative 'agent_gate_rspec_run'

module AgentGate
  module RSpecProbe
    FILE = __FILE__
    RUNNER_FILE = '/rspec/core/runner.rb'.freeze
    OWN_OPTION = /(-r|--require )'?#{Regexp.escape(FILE)}'? ?/

    # A Runner is made only to run examples: not for --version, --help or --init.
    module RunnerHook
      def initialize(*)
        super
        Record.contained { RSpecProbe.start(configuration, options) }
      end
    end

    module ReporterHook
      def start(*)
        Record.contained { RSpecProbe.with_run(@configuration) { |run| run.listen_to(self) } }
        super
      end

      # RSpec has no notification for an error in a file that is being loaded, or in a hook of the suite.
      def notify_non_example_exception(error, context)
        Record.contained { RSpecProbe.with_run(@configuration) { |run| run.failed_outside_examples(error, context) } }
        super
      end
    end

    class << self
      def start(configuration, options)
        return unless Record.claim('rspec', ::RSpec::Core::Version::STRING)

        Record.remove_from_environment(%w[RUBYOPT SPEC_OPTS], OWN_OPTION)
        ::RSpec::Core::Reporter.send(:prepend, ReporterHook)
        @run = RSpecRun.new(configuration, options)
      end

      # The tests of an extension of RSpec run examples of their own, under another configuration.
      def with_run(configuration)
        yield @run if @run && @run.active? && @run.configuration.equal?(configuration)
      end

      def attach
        return await_runner unless defined?(::RSpec::Core::Runner)

        ::RSpec::Core::Runner.send(:prepend, RunnerHook)
        start(::RSpec.configuration, nil)
      end

      private

      def await_runner
        trace = TracePoint.new(:end) do |event|
          next unless event.path.end_with?(RUNNER_FILE)

          trace.disable
          Record.contained { ::RSpec::Core::Runner.send(:prepend, RunnerHook) }
        end
        trace.enable
      end
    end

    Record.contained { attach } if Record.watched?
  end
end
